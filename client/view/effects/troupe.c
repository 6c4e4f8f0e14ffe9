#include "effects/troupe.h"

#include "effects/performer.h"

#include <leyline/cues.h>
#include <leyline/prefetch.h>

/* Metres from the camera to the player's head, between which the player fades out. */
#define FADE_FROM 0.9f
#define GONE_AT 0.4f
#define HEAD_LEVEL 0.95f /* of its height */

/* Keys of a script table. */
enum { EFFECT_UNHIDE = 0x75, EFFECT_HIDDEN = 0x76 };

typedef struct {
    ley_performer *performer;
    uint32_t guid, setup;
    uint32_t revision; /* of the object's description, when last read */
    uint32_t state;
    uint32_t frame; /* the last that it was present in */
} member;

/* One who is present in this frame. */
typedef struct {
    const ley_entity *entity;
    const ley_object *object;
    member *member;
    ley_performer *performer;
} role;

static void dismiss(member *m)
{
    ley_performer_destroy(m->performer);
    free(m);
}

static member *member_for(ley_troupe *troupe, ley_show *show, const ley_entity *entity)
{
    static const ley_setup missing_model = {0};
    member *m = ley_map_get(&troupe->by_guid, entity->guid);
    if (m && m->setup == entity->setup)
        return m;
    if (m)
        dismiss(m);
    const ley_setup *setup = ley_assets_setup(show->assets, entity->setup);
    m = LEY_NEW(member);
    *m = (member){ley_performer_create(show, setup ? setup : &missing_model, entity->guid,
                                       show->is_fresh ? LEY_SHOW_LEAD : 0),
                  .guid = entity->guid, .setup = entity->setup};
    ley_map_put(&troupe->by_guid, entity->guid, m);
    return m;
}

static void read_description(ley_performer *p, const ley_object *object)
{
    if (object->sound_table)
        p->sound_table = ley_assets_sound_table(p->show->assets, object->sound_table);
    if (object->script_table)
        p->script_table = ley_assets_script_table(p->show->assets, object->script_table);
    p->default_effect = object->default_effect;
    p->default_intensity = object->default_intensity;
}

static void follow(member *m, const ley_entity *entity, const ley_object *object)
{
    ley_performer *p = m->performer;
    if (m->revision != object->revision)
        read_description(p, object);
    p->position = entity->position;
    p->scale = entity->scale;
    p->pose = &entity->pose;
    p->cued_parts = 0;
    uint32_t changed = m->state ^ entity->state;
    if (changed & LEY_STATE_LIGHTING)
        p->lights_on = entity->state & LEY_STATE_LIGHTING;
    ley_performer_catch_up(p);
    if (changed & LEY_STATE_HIDDEN)
        ley_performer_play_effect(
            p, entity->state & LEY_STATE_HIDDEN ? EFFECT_HIDDEN : EFFECT_UNHIDE, 1);
    m->revision = object->revision;
    m->state = entity->state;
}

/* One that has just been deleted is still heard, from where it last was. */
static void take_cue(ley_troupe *troupe, const ley_cue *cue)
{
    const member *m = ley_map_get(&troupe->by_guid, cue->guid);
    if (!m)
        return;
    if (m->frame != troupe->frame)
        m->performer->pose = NULL; /* it went with the last frame's memory */
    if (cue->kind == LEY_CUE_HOOK)
        ley_performer_act(m->performer, cue->hook);
    else if (cue->kind == LEY_CUE_EFFECT)
        ley_performer_play_effect(m->performer, cue->key, cue->amount);
    else
        ley_performer_play_sound(m->performer, cue->key, cue->amount);
}

static void take_holders_cue(const ley_troupe *troupe, ley_performer *p, const ley_entity *entity)
{
    const member *holder = entity->holder ? ley_map_get(&troupe->by_guid, entity->holder) : NULL;
    if (holder && holder->performer->cued_parts & ley_part_bit(entity->holder_part))
        ley_performer_play_effect(p, p->default_effect, p->default_intensity);
}

static void present(const role *r, uint32_t player, ley_scene_object *shown)
{
    *shown = ley_performer_present(r->performer);
    shown->id = r->entity->guid;
    shown->setup = r->entity->setup;
    shown->appearance = &r->object->appearance;
    shown->revision = r->object->revision;
    shown->translucency = r->object->translucency;
    shown->full_detail = r->entity->guid == player || r->entity->holder == player;
    shown->shadowless = r->entity->holder;
}

/* A wall at the player's back pushes the camera into its head, which must not fill the screen. */
static void make_way(ley_scene_object *shown, const ley_entity *player, ley_position camera)
{
    ley_position head = player->position;
    head.frame.origin.z += player->height * HEAD_LEVEL;
    float faded = (FADE_FROM - ley_position_distance(camera, head)) / (FADE_FROM - GONE_AT);
    shown->translucency = fmaxf(shown->translucency, fminf(faded, 1));
}

static void dismiss_the_absent(ley_troupe *troupe, ley_arena *arena)
{
    uint32_t *absent = LEY_ARENA_NEW(arena, uint32_t, troupe->by_guid.count);
    size_t count = 0, cursor = 0;
    for (member *m; (m = ley_map_next(&troupe->by_guid, &cursor));)
        if (m->frame != troupe->frame)
            absent[count++] = m->guid;
    for (size_t i = 0; i < count; i++)
        dismiss(ley_map_remove(&troupe->by_guid, absent[i]));
}

/* Gives a role to each entity that the game knows of, and returns how many there are. */
static size_t call_roll(ley_troupe *troupe, ley_show *show, const ley_game *game,
                        const ley_entity *entities, size_t count, role *roles)
{
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        roles[known] = (role){&entities[i], .object = ley_game_object(game, entities[i].guid)};
        known += roles[known].object != NULL;
    }
    ley_map_prefetch(&troupe->by_guid, offsetof(member, setup));
    for (role *r = roles; r < roles + known; r++) {
        r->member = member_for(troupe, show, r->entity);
        r->member->frame = troupe->frame;
        r->performer = r->member->performer;
    }
    return known;
}

static void look_ahead(const role *roles, size_t count, size_t i)
{
    LEY_EACH_AHEAD (j, i, count) {
        ley_prefetch(roles[j].member, roles[j].member + 1);
        ley_prefetch(&roles[j].object->revision, &roles[j].object->sound_table);
        ley_prefetch(roles[j].performer, roles[j].performer->scripts);
    }
}

static void take_cues(ley_troupe *troupe, ley_show *show, const ley_game *game)
{
    const ley_cue *cues;
    size_t count = ley_game_take_cues(game, &cues);
    for (size_t i = 0; i < count && !show->is_fresh; i++) {
        if (cues[i].kind == LEY_CUE_CHIME)
            ley_show_chime(show, cues[i].key);
        else
            take_cue(troupe, &cues[i]);
    }
}

void ley_troupe_perform(ley_troupe *troupe, ley_show *show, const ley_game *game,
                        const ley_entity *entities, size_t count, ley_scene *scene)
{
    troupe->frame++;
    role *roles = LEY_ARENA_NEW(show->frame, role, count);
    size_t role_count = call_roll(troupe, show, game, entities, count, roles);
    for (size_t i = 0; i < role_count; i++) {
        look_ahead(roles, role_count, i);
        follow(roles[i].member, roles[i].entity, roles[i].object);
    }
    take_cues(troupe, show, game);

    uint32_t player = ley_game_status_of(game).player;
    ley_scene_object *objects = LEY_ARENA_NEW(show->frame, ley_scene_object, role_count);
    scene->objects = objects;
    for (size_t i = 0; i < role_count; i++) {
        const role *r = &roles[i];
        look_ahead(roles, role_count, i);
        take_holders_cue(troupe, r->performer, r->entity);
        ley_scene_object *shown = &objects[scene->object_count];
        present(r, player, shown);
        if (r->entity->guid == player && scene->camera.position.cell)
            make_way(shown, r->entity, scene->camera.position);
        scene->object_count += ley_entity_shows(r->entity);
    }
    if (role_count < troupe->by_guid.count)
        dismiss_the_absent(troupe, show->frame);
}

void ley_troupe_clear(ley_troupe *troupe)
{
    size_t cursor = 0;
    for (member *m; (m = ley_map_next(&troupe->by_guid, &cursor));)
        dismiss(m);
    ley_map_free(&troupe->by_guid);
    *troupe = (ley_troupe){0};
}
