#include "effects/show.h"

#include <leyline/known_ids.h>

enum {
    PARTICLE_ROOM = 4096,
    SOUND_LIMIT = 1024, /* in a frame; most are too far off to be heard */
};

ley_show ley_show_make(ley_assets *assets, ley_arena *frame)
{
    return (ley_show){assets, frame, .object_room = PARTICLE_ROOM, .static_room = PARTICLE_ROOM};
}

void ley_show_free(ley_show *show)
{
    free(show->particles.items);
    free(show->sounds.items);
    free(show->loops.items);
}

const ley_sound_choice *ley_show_choose(const ley_sound_table *table, uint32_t sound_type,
                                        ley_random *random)
{
    return ley_sound_table_pick(table, sound_type, ley_random_between(random, 0, 1));
}

void ley_show_sound(ley_show *show, const ley_sound_choice *choice, float volume,
                    ley_position position, ley_random *random)
{
    if (choice && ley_random_between(random, 0, 1) < choice->probability &&
        show->sounds.count < SOUND_LIMIT)
        LEY_PUSH(&show->sounds,
                 (ley_sound){choice->wave, choice->volume * volume, choice->priority, position});
}

void ley_show_chime(ley_show *show, uint32_t sound_type)
{
    ley_random random = {0};
    const ley_sound_table *table = ley_assets_sound_table(show->assets, LEY_ID_INTERFACE_SOUNDS);
    ley_show_sound(show, ley_show_choose(table, sound_type, &random), 1, (ley_position){0},
                   &random);
}
