/* A performer's time, and its pose. */
#include "effects/performer.h"

#define TICK_TOLERANCE 1e-6 /* ticks: n / 30.0 can round to just under tick n */

static int64_t tick_at(double time)
{
    return (int64_t)floor(time * LEY_SHOW_RATE + TICK_TOLERANCE);
}

ley_performer *ley_performer_create(ley_show *show, const ley_setup *setup, uint64_t seed,
                                    double lead)
{
    ley_performer *p = LEY_NEW(ley_performer);
    *p = (ley_performer){
        .scale = 1,
        .sound_table = ley_assets_sound_table(show->assets, setup->default_sound_table),
        .script_table = ley_assets_script_table(show->assets, setup->default_script_table),
        .show = show,
        .setup = setup,
        .rest = ley_setup_rest_pose(setup),
        .random = {seed},
        .created = show->now,
        .tick = tick_at(show->now - lead),
        .now = show->now - lead,
        .turned = GLMS_QUAT_IDENTITY,
    };
    ley_performer_play_script(p, setup->default_script);
    return p;
}

static size_t *room_of(const ley_performer *p)
{
    return p->is_static ? &p->show->static_room : &p->show->object_room;
}

void ley_performer_destroy(ley_performer *performer)
{
    if (!performer)
        return;
    LEY_EACH (emitter, &performer->emitters) {
        ley_emitter_end(emitter, room_of(performer));
        free(emitter->particles.items);
    }
    free(performer->emitters.items);
    free(performer->looks);
    free(performer);
}

/* ---- Posing ---- */

/* Frames of its animation since time 0. */
static double frames_at(const ley_performer *p, double time)
{
    return time * p->frame_rate + p->first_frame + TICK_TOLERANCE;
}

static const ley_animation_frame *frame_numbered(const ley_animation *animation, int64_t number)
{
    int64_t count = animation->frame_count;
    return &animation->frames[(number % count + count) % count];
}

static ley_frame spun(const ley_performer *p)
{
    float since_tick = (float)(p->now - (double)p->tick / LEY_SHOW_RATE);
    return (ley_frame){
        .rotation = glms_quat_mul(ley_turn_by(glms_vec3_scale(p->spin, since_tick)), p->turned)};
}

static bool has_spun(const ley_performer *p)
{
    return p->turned.w != 1 || glms_vec3_norm2(p->spin) > 0;
}

static ley_frame unspun_part(const ley_performer *p, uint32_t part)
{
    if (p->animation && part < p->animation->part_count) {
        double frames = frames_at(p, p->now), whole = floor(frames);
        return ley_frame_blend(frame_numbered(p->animation, (int64_t)whole)->parts[part],
                               frame_numbered(p->animation, (int64_t)whole + 1)->parts[part],
                               (float)(frames - whole));
    }
    if (p->pose && part < p->pose->part_count)
        return ley_pose_part(p->pose, part);
    return p->rest ? p->rest[part] : LEY_FRAME_IDENTITY;
}

static ley_frame part_pose(const ley_performer *p, uint32_t part)
{
    ley_frame pose = unspun_part(p, part);
    return has_spun(p) ? ley_frame_compose(spun(p), pose) : pose;
}

float ley_performer_scale(const ley_performer *performer)
{
    return performer->size.to > 0 ? ley_fade_at(performer->size, performer->now) : performer->scale;
}

ley_emitter_moment ley_performer_moment(ley_performer *performer, int32_t part)
{
    ley_position parent = performer->position;
    bool is_part = (uint32_t)part < performer->setup->part_count;
    ley_frame pose = is_part ? part_pose(performer, (uint32_t)part) : spun(performer);
    parent.frame = ley_part_frame(parent.frame, ley_performer_scale(performer), &pose, 0);
    return (ley_emitter_moment){performer->now, parent, &performer->random, room_of(performer)};
}

static const ley_pose *pose_of(const ley_performer *p)
{
    if (!p->animation && !has_spun(p))
        return p->pose;
    ley_frame *parts = LEY_ARENA_NEW(p->show->frame, ley_frame, p->setup->part_count);
    for (uint32_t i = 0; i < p->setup->part_count; i++)
        parts[i] = part_pose(p, i);
    ley_pose pose = ley_pose_of(parts, p->setup->part_count);
    return ley_arena_copy(p->show->frame, &pose, sizeof pose);
}

static void dress_parts(const ley_performer *p, ley_scene_object *object)
{
    if (!p->looks && !p->hidden)
        return;
    ley_part_effect *effects = LEY_ARENA_NEW(p->show->frame, ley_part_effect, p->setup->part_count);
    for (uint32_t i = 0; i < p->setup->part_count; i++) {
        ley_part_look look = p->looks ? p->looks[i] : (ley_part_look){0};
        effects[i] = (ley_part_effect){
            .translucency = ley_fade_at(look.translucency, p->now),
            .luminosity = ley_fade_at(look.luminosity, p->now),
            .scroll = {(float)fmod(look.scroll.u * p->now, 1),
                       (float)fmod(look.scroll.v * p->now, 1)},
            .hidden = p->hidden,
        };
    }
    object->effects = effects;
    object->effect_count = p->setup->part_count;
}

/* ---- Time ---- */

static void pass_frames(ley_performer *p, double since)
{
    int64_t reached = (int64_t)floor(frames_at(p, p->now));
    for (int64_t number = (int64_t)floor(frames_at(p, since)); number < reached; number++) {
        const ley_animation_frame *frame = frame_numbered(p->animation, number);
        for (uint32_t i = 0; i < frame->hook_count; i++)
            if (frame->hooks[i].direction != LEY_HOOK_BACKWARD)
                ley_performer_act(p, &frame->hooks[i]);
    }
}

static void take_tick(ley_performer *p)
{
    p->now = (double)(p->tick + 1) / LEY_SHOW_RATE;
    if (has_spun(p))
        p->turned = glms_quat_normalize(spun(p).rotation);
    p->tick++;
    if (p->animation)
        pass_frames(p, p->now - 1 / LEY_SHOW_RATE);
    ley_performer_run_scripts(p);
    LEY_EACH (emitter, &p->emitters) {
        if (emitter->record) {
            ley_emitter_moment moment = ley_performer_moment(p, emitter->part);
            ley_emitter_tick(emitter, &moment);
        }
    }
}

void ley_performer_catch_up(ley_performer *performer)
{
    for (int64_t due = tick_at(performer->show->now); performer->tick < due;)
        take_tick(performer);
    performer->now = performer->show->now;
}

ley_scene_object ley_performer_present(ley_performer *performer)
{
    LEY_EACH (emitter, &performer->emitters)
        if (emitter->record)
            ley_emitter_list(emitter, ley_performer_moment(performer, emitter->part).parent,
                             performer->now, &performer->show->particles);
    ley_scene_object object = {.position = performer->position,
                               .pose = pose_of(performer),
                               .scale = ley_performer_scale(performer),
                               .lights_on = performer->lights_on};
    dress_parts(performer, &object);
    return object;
}
