/* Anything that hooks and scripts act on: an object, a static or the portal tunnel. It holds what
 * they have done to it, none of which the game knows of. */
#pragma once

#include "effects/emitter.h"
#include "effects/show.h"

#include <leyline/pose.h>

typedef struct {
    float from, to, seconds;
    double began;
} ley_fade;

typedef struct {
    ley_fade translucency, luminosity;
    ley_uv scroll; /* a second */
} ley_part_look;

typedef struct {
    const ley_physics_script *script;
    double began;
    double played; /* seconds into it up to which its hooks have fired; negative before any has */
} ley_running_script;

enum { LEY_SCRIPT_LIMIT = 16 }; /* on one performer, at once */

typedef struct {
    /* Its owner keeps these up to date. */
    ley_position position;
    float scale;
    const ley_pose *pose; /* for this frame only, where no animation moves it; NULL is at rest */
    const ley_sound_table *sound_table;
    const ley_script_table *script_table;
    uint32_t default_effect;
    float default_intensity;

    /* Optional, for what physics does not move. */
    const ley_animation *animation;
    double frame_rate;
    uint32_t first_frame; /* at time 0 */
    bool is_static;

    ley_show *show;
    const ley_setup *setup; /* never NULL */
    const ley_frame *rest;  /* the Setup's resting pose, or NULL */
    ley_random random;
    double created;
    int64_t tick; /* the last that it took */
    double now;   /* of the tick being taken, or else of the show */

    size_t script_count;
    LEY_ARRAY(ley_emitter) emitters;

    ley_part_look *looks; /* by part; NULL until a hook changes one */
    ley_fade size;        /* takes the place of `scale`, unless it is all zero */
    vec3s spin;           /* radians a second */
    versors turned;       /* by the spin, as of `tick` */
    bool hidden, lights_on;
    uint64_t cued_parts; /* a bit for each part whose held item should play its default effect */

    ley_running_script scripts[LEY_SCRIPT_LIMIT]; /* last, since most frames never read it */
} ley_performer;

/* performer.c. Its Setup's default script begins `lead` seconds ago, unheard, so that smoke which
 * comes into range has already risen. */
ley_performer *ley_performer_create(ley_show *show, const ley_setup *setup, uint64_t seed,
                                    double lead);
void ley_performer_destroy(ley_performer *performer);
/* Takes the ticks that are due. Call it first in a frame: cues take their time from it. */
void ley_performer_catch_up(ley_performer *performer);
/* Adds its particles to the show, and returns how to draw it in this frame: all but who it is. */
ley_scene_object ley_performer_present(ley_performer *performer);
/* For an emitter on a part; any out of range is the performer itself. */
ley_emitter_moment ley_performer_moment(ley_performer *performer, int32_t part);
float ley_performer_scale(const ley_performer *performer);

/* hooks.c */
void ley_performer_act(ley_performer *performer, const ley_hook *hook);
/* Starts a script of its script table. */
void ley_performer_play_effect(ley_performer *performer, uint32_t effect, float intensity);
/* Plays a sound of its sound table. */
void ley_performer_play_sound(ley_performer *performer, uint32_t sound_type, float volume);
void ley_performer_play_script(ley_performer *performer, uint32_t script);
/* Fires the hooks of its scripts that have come due. */
void ley_performer_run_scripts(ley_performer *performer);

static inline float ley_fade_at(ley_fade fade, double now)
{
    float passed = (float)(now - fade.began);
    return fade.seconds > 0 ? glm_lerpc(fade.from, fade.to, passed / fade.seconds) : fade.to;
}

/* 0 for a part that `cued_parts` has no bit for. */
static inline uint64_t ley_part_bit(int32_t part)
{
    return (uint32_t)part < 64 ? UINT64_C(1) << part : 0;
}
