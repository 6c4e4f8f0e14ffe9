#include "kit/motions.h"

#include <assert.h>

enum { MOST_ENTRIES = 128 }; /* in any one list of a table */

ley_animation ley_kit_animation(workshop *shop, uint32_t parts, float seconds, bool travels)
{
    uint32_t count = (uint32_t)glm_max(1, roundf(seconds * FRAME_RATE));
    ley_animation animation = {
        .id = ley_kit_id(shop, LEY_ID_ANIMATION),
        .part_count = parts,
        .frame_count = count,
        .frames = LEY_ARENA_NEW(&shop->arena, ley_animation_frame, count),
        .root_motion = travels ? LEY_ARENA_NEW(&shop->arena, ley_frame, count) : NULL,
    };
    for (uint32_t i = 0; i < count; i++) {
        animation.frames[i].parts = LEY_ARENA_NEW(&shop->arena, ley_frame, parts);
        if (travels)
            animation.root_motion[i] = LEY_FRAME_IDENTITY;
    }
    return animation;
}

ley_motion_clip ley_kit_clip(workshop *shop, const ley_animation *animation)
{
    return (ley_motion_clip){ley_kit_add(shop, animation), 0, -1, FRAME_RATE};
}

uint32_t ley_kit_loop(workshop *shop, uint32_t id, uint32_t parts, uint32_t frames,
                      void (*pose_at)(float phase, ley_frame *parts))
{
    ley_animation loop = ley_kit_animation(shop, parts, (float)frames / FRAME_RATE, false);
    for (uint32_t i = 0; i < frames; i++)
        pose_at((float)i / (float)frames, loop.frames[i].parts);
    if (id)
        loop.id = id;
    return ley_kit_add(shop, &loop);
}

repertoire ley_kit_repertoire(workshop *shop, uint32_t id)
{
    ley_arena *arena = &shop->arena;
    return (repertoire){shop,
                        {.id = id,
                         .style_defaults = LEY_ARENA_NEW(arena, ley_style_default, MOST_ENTRIES),
                         .cycles = LEY_ARENA_NEW(arena, ley_motion_data, MOST_ENTRIES),
                         .modifiers = LEY_ARENA_NEW(arena, ley_motion_data, MOST_ENTRIES),
                         .links = LEY_ARENA_NEW(arena, ley_motion_links, MOST_ENTRIES)}};
}

static uint32_t take_entry(uint32_t *count)
{
    assert(*count < MOST_ENTRIES);
    return (*count)++;
}

void ley_kit_style(repertoire *r, uint32_t style, uint32_t default_motion)
{
    ley_motion_table *t = &r->table;
    t->style_defaults[take_entry(&t->style_default_count)] =
        (ley_style_default){style, default_motion};
    t->default_style = t->style_defaults[0].style;
}

static ley_motion_data playing(repertoire *r, uint32_t key, ley_motion_clip clip)
{
    return (ley_motion_data){
        .key = key, .clips = ley_arena_copy(&r->shop->arena, &clip, sizeof clip), .clip_count = 1};
}

ley_motion_data *ley_kit_cycle(repertoire *r, uint32_t style, uint32_t motion, ley_motion_clip clip)
{
    ley_motion_data *cycle = &r->table.cycles[take_entry(&r->table.cycle_count)];
    *cycle = playing(r, ley_motion_key(style, motion), clip);
    return cycle;
}

ley_motion_data *ley_kit_modifier(repertoire *r, uint32_t style, uint32_t motion)
{
    ley_motion_data *modifier = &r->table.modifiers[take_entry(&r->table.modifier_count)];
    modifier->key = ley_motion_key(style, motion);
    return modifier;
}

void ley_kit_link(repertoire *r, uint32_t style, uint32_t from, uint32_t to, ley_motion_clip clip)
{
    ley_motion_table *t = &r->table;
    uint32_t key = ley_motion_key(style, from), i = 0;
    while (i < t->link_count && t->links[i].key != key)
        i++;
    if (i == t->link_count)
        t->links[take_entry(&t->link_count)] = (ley_motion_links){
            .key = key, .targets = LEY_ARENA_NEW(&r->shop->arena, ley_motion_data, MOST_ENTRIES)};
    t->links[i].targets[take_entry(&t->links[i].target_count)] = playing(r, to, clip);
}
