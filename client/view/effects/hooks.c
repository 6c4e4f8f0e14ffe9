/* What each hook does, and the scripts that fire them. */
#include "effects/performer.h"

#define PLAIN_PRIORITY 0.5f /* of a sound whose hook gives none */
#define SMALLEST_SIZE 0.001f
#define LARGEST_SIZE 100.0f
#define TOLERANCE 1e-6 /* seconds: three thirtieths can round to just under a tenth */

enum {
    EMITTER_LIMIT = 64, /* on one performer, at once */
    /* Scripts that call scripts leave the other places free for the server's effects. */
    CALL_LIMIT = LEY_SCRIPT_LIMIT - 4,
};

/* ---- Scripts ---- */

static void start_script(ley_performer *p, uint32_t id, double delay, size_t limit)
{
    const ley_physics_script *script = ley_assets_physics_script(p->show->assets, id);
    if (script && p->script_count < limit)
        p->scripts[p->script_count++] = (ley_running_script){script, p->now + delay, -INFINITY};
}

void ley_performer_play_script(ley_performer *performer, uint32_t script)
{
    start_script(performer, script, 0, LEY_SCRIPT_LIMIT);
}

void ley_performer_play_effect(ley_performer *performer, uint32_t effect, float intensity)
{
    ley_performer_play_script(performer,
                              ley_script_table_pick(performer->script_table, effect, intensity));
}

/* False once it has no more to do. */
static bool run_script(ley_performer *p, ley_running_script *running)
{
    double reached = p->now - running->began + TOLERANCE;
    bool more = reached < 0;
    for (uint32_t i = 0; reached >= 0 && i < running->script->step_count; i++) {
        const ley_timed_hook *step = &running->script->steps[i];
        more |= step->start > reached;
        if (step->start > running->played && step->start <= reached)
            ley_performer_act(p, &step->hook);
    }
    running->played = reached < 0 ? running->played : reached;
    return more;
}

/* A script that is called waits for the next tick, so no loop of calls can hang. */
void ley_performer_run_scripts(ley_performer *performer)
{
    size_t count = performer->script_count, kept = 0;
    for (size_t i = 0; i < performer->script_count; i++)
        if (i >= count || run_script(performer, &performer->scripts[i]))
            performer->scripts[kept++] = performer->scripts[i];
    performer->script_count = kept;
}

/* ---- Particles ---- */

/* Handle 0 names nothing. */
static ley_emitter *emitter_named(ley_performer *p, uint32_t handle)
{
    LEY_EACH (emitter, &p->emitters)
        if (handle && emitter->record && emitter->handle == handle)
            return emitter;
    return NULL;
}

static ley_emitter *idle_emitter(ley_performer *p)
{
    LEY_EACH (emitter, &p->emitters)
        if (!emitter->record)
            return emitter;
    if (p->emitters.count == EMITTER_LIMIT)
        return NULL;
    LEY_PUSH(&p->emitters, (ley_emitter){0});
    return &p->emitters.items[p->emitters.count - 1];
}

static void act_on_emitter(ley_performer *p, const ley_hook *hook)
{
    ley_emitter *named = emitter_named(p, hook->particle.handle);
    ley_emitter_moment moment = ley_performer_moment(p, hook->part);
    if (named && hook->type == LEY_HOOK_CREATE_BLOCKING_PARTICLE)
        return;
    if (named && hook->type == LEY_HOOK_STOP_PARTICLE)
        named->stopped = true;
    else if (named)
        ley_emitter_end(named, moment.room);
    if (hook->type == LEY_HOOK_STOP_PARTICLE || hook->type == LEY_HOOK_DESTROY_PARTICLE)
        return;
    const ley_particle_emitter *record =
        ley_assets_particle_emitter(p->show->assets, hook->particle.emitter);
    ley_emitter *emitter = record ? idle_emitter(p) : NULL;
    if (emitter)
        ley_emitter_start(emitter, record, hook, &moment);
}

/* ---- Sounds ---- */

static void sound(ley_performer *p, const ley_sound_choice *choice, float volume)
{
    if (p->now + TOLERANCE >= p->created)
        ley_show_sound(p->show, choice, volume, p->position, &p->random);
}

void ley_performer_play_sound(ley_performer *performer, uint32_t sound_type, float volume)
{
    sound(performer, ley_show_choose(performer->sound_table, sound_type, &performer->random),
          volume);
}

static void play_wave(ley_performer *p, const ley_hook *hook)
{
    ley_sound_choice choice = {hook->wave, PLAIN_PRIORITY, .probability = 1, .volume = 1};
    if (hook->type == LEY_HOOK_SOUND_TWEAKED)
        choice = (ley_sound_choice){hook->tweaked.wave, hook->tweaked.priority,
                                    hook->tweaked.probability, hook->tweaked.volume};
    sound(p, &choice, 1);
}

/* ---- Looks ---- */

static ley_fade fade_of(const ley_performer *p, const ley_hook *hook)
{
    return (ley_fade){glm_clamp_zo(hook->fade.start), glm_clamp_zo(hook->fade.end),
                      hook->fade.seconds, p->now};
}

static void change_look(ley_performer *p, const ley_hook *hook, uint32_t part)
{
    if (part >= p->setup->part_count)
        return;
    if (!p->looks)
        p->looks = ley_alloc(p->setup->part_count, sizeof *p->looks);
    if (hook->type == LEY_HOOK_TRANSPARENT || hook->type == LEY_HOOK_TRANSPARENT_PART)
        p->looks[part].translucency = fade_of(p, hook);
    else if (hook->type == LEY_HOOK_LUMINOUS || hook->type == LEY_HOOK_LUMINOUS_PART)
        p->looks[part].luminosity = fade_of(p, hook);
    else
        p->looks[part].scroll = (ley_uv){hook->scroll.u, hook->scroll.v};
}

static void resize(ley_performer *p, const ley_hook *hook)
{
    if (!p->is_static) /* the renderer has those at a fixed size */
        p->size = (ley_fade){ley_performer_scale(p),
                             glm_clamp(hook->fade.end, SMALLEST_SIZE, LARGEST_SIZE),
                             hook->fade.seconds, p->now};
}

void ley_performer_act(ley_performer *performer, const ley_hook *hook)
{
    ley_performer *p = performer;
    switch (hook->type) {
    case LEY_HOOK_SOUND:
    case LEY_HOOK_SOUND_TWEAKED:
        play_wave(p, hook);
        break;
    case LEY_HOOK_SOUND_TABLE:
        ley_performer_play_sound(p, hook->sound_type, 1);
        break;
    case LEY_HOOK_CREATE_PARTICLE:
    case LEY_HOOK_CREATE_BLOCKING_PARTICLE:
    case LEY_HOOK_STOP_PARTICLE:
    case LEY_HOOK_DESTROY_PARTICLE:
        act_on_emitter(p, hook);
        break;
    case LEY_HOOK_CALL_SCRIPT:
        start_script(p, hook->call.script,
                     ley_random_between(&p->random, 0, fmaxf(hook->call.pause, 0)), CALL_LIMIT);
        break;
    case LEY_HOOK_DEFAULT_SCRIPT:
        start_script(
            p, ley_script_table_pick(p->script_table, p->default_effect, p->default_intensity), 0,
            CALL_LIMIT);
        break;
    case LEY_HOOK_DEFAULT_SCRIPT_PART:
        p->cued_parts |= ley_part_bit(hook->part);
        break;
    case LEY_HOOK_TRANSPARENT:
    case LEY_HOOK_LUMINOUS:
    case LEY_HOOK_TEXTURE_VELOCITY:
        for (uint32_t part = 0; part < p->setup->part_count; part++)
            change_look(p, hook, part);
        break;
    case LEY_HOOK_TRANSPARENT_PART:
    case LEY_HOOK_LUMINOUS_PART:
    case LEY_HOOK_TEXTURE_VELOCITY_PART:
        change_look(p, hook, (uint32_t)hook->part);
        break;
    case LEY_HOOK_SCALE:
        resize(p, hook);
        break;
    case LEY_HOOK_SET_OMEGA: /* retail turns a static by the whole of it in every tick */
        p->spin = glms_vec3_scale(hook->omega, p->is_static ? (float)LEY_SHOW_RATE : 1);
        break;
    case LEY_HOOK_NO_DRAW:
        p->hidden = hook->on;
        break;
    case LEY_HOOK_SET_LIGHT:
        p->lights_on = hook->on;
        break;
    default: /* the others are the server's or physics' concern, or show nothing in retail either */
        break;
    }
}
