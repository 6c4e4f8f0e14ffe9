#include "motions/studio.h"

void ley_demo_add_hook(studio *s, ley_animation_frame *frame, ley_hook hook)
{
    frame->hooks = ley_arena_copy(&s->repertoire.shop->arena, &hook, sizeof hook);
    frame->hook_count = 1;
}

ley_motion_clip ley_demo_film(studio *s, const key *keys, size_t count)
{
    static const ley_hook blow = {.type = LEY_HOOK_ATTACK,
                                  .direction = LEY_HOOK_FORWARD,
                                  .part = -1,
                                  .attack = {-0.7f, 0.7f, 0.7f, 0.7f, .radius = 1, .height = 1}};
    workshop *shop = s->repertoire.shop;
    const key *last = &keys[count - 1];
    bool travels = glms_vec3_norm2(keys->velocity) + glms_vec3_norm2(last->velocity) > 0;
    ley_animation a = ley_kit_animation(shop, BIPED_PARTS, last->time, travels);
    const key *k = keys;
    for (uint32_t i = 0; i < a.frame_count; i++) {
        float time = (float)i / FRAME_RATE;
        if (k + 1 < last && time >= k[1].time) {
            k++;
            if (k->hits || k->sound)
                ley_demo_add_hook(s, &a.frames[i], k->hits ? blow : sound_hook(k->sound));
        }
        float t = glm_smoothstep(k->time, k[1].time, time);
        pose p = ley_kit_blend(k->pose, k[1].pose, t);
        ley_kit_strike(s->build, &p, a.frames[i].parts);
        if (travels)
            a.root_motion[i].origin =
                glms_vec3_divs(glms_vec3_lerp(k->velocity, k[1].velocity, t), FRAME_RATE);
    }
    return ley_kit_clip(shop, &a);
}

cycle ley_demo_film_hold(studio *s, uint32_t motion, const pose *p, const pose *other,
                         float seconds)
{
    return (cycle){motion, FILM(s, AT(0, p), AT(seconds / 2, other), AT(seconds, p)), .first = *p};
}

ley_motion_clip ley_demo_film_blend(studio *s, const cycle *from, const cycle *to, float seconds)
{
    return FILM(s, AT(0, &from->first, .velocity = from->velocity),
                AT(seconds, &to->first, .velocity = to->velocity));
}

void ley_demo_link_both_ways(studio *s, uint32_t style, const cycle *a, const cycle *b,
                             float seconds)
{
    ley_kit_link(&s->repertoire, style, a->motion, b->motion,
                 ley_demo_film_blend(s, a, b, seconds));
    ley_kit_link(&s->repertoire, style, b->motion, a->motion,
                 ley_demo_film_blend(s, b, a, seconds));
}
