/* What all effects share, and where one frame's particles and sounds are gathered. */
#pragma once

#include <leyline/random.h>
#include <leyline/scene.h>
#include <leyline/soundscape.h>

#define LEY_SHOW_RATE 30.0 /* ticks a second of the game's clock, whatever the frame rate */
#define LEY_SHOW_LEAD 6.0  /* seconds that something has been running when first come upon */

typedef LEY_ARRAY(ley_scene_particle) ley_particle_list;

typedef struct {
    ley_assets *assets;
    ley_arena *frame;
    double now;
    bool is_fresh; /* this frame does not follow from the last */
    /* How many more particles there may be. They are apart so that smoke starves no spell. */
    size_t object_room, static_room;
    ley_particle_list particles;
    LEY_ARRAY(ley_sound) sounds, loops;
} ley_show;

ley_show ley_show_make(ley_assets *assets, ley_arena *frame);
void ley_show_free(ley_show *show);

/* One of a table's choices for a sound type, or NULL. */
const ley_sound_choice *ley_show_choose(const ley_sound_table *table, uint32_t sound_type,
                                        ley_random *random);
/* Adds the sound, as often as its probability says. `choice` may be NULL. */
void ley_show_sound(ley_show *show, const ley_sound_choice *choice, float volume,
                    ley_position position, ley_random *random);
/* Adds one of the interface's sounds. */
void ley_show_chime(ley_show *show, uint32_t sound_type);
