/* The game's objects as performers: its cues go in, and the scene's objects come out. */
#pragma once

#include "effects/show.h"

#include <leyline/game.h>
#include <leyline/map.h>

/* All zero is empty. */
typedef struct {
    ley_map by_guid;
    uint32_t frame; /* counts them */
} ley_troupe;

void ley_troupe_perform(ley_troupe *troupe, ley_show *show, const ley_game *game,
                        const ley_entity *entities, size_t count, ley_scene *scene);
void ley_troupe_clear(ley_troupe *troupe);

/* One that does not still gives off its particles and sounds. */
static inline bool ley_entity_shows(const ley_entity *entity)
{
    return !(entity->state & (LEY_STATE_HIDDEN | LEY_STATE_NO_DRAW));
}
