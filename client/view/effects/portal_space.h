/* What the player sees and hears between two places. */
#pragma once

#include "effects/performer.h"

#include <leyline/game.h>

/* All zero is outside. */
typedef struct {
    double least_stay; /* seconds, however soon the game arrives */
    bool inside;
    bool entered, left; /* in this frame */
    double veil_lifts;  /* when the veil over the last entering or leaving is gone */
    double entered_at;
    uint32_t arrivals;     /* the game's, when last seen */
    ley_performer *tunnel; /* while inside, if the DATs have it */
} ley_portal_space;

void ley_portal_space_follow(ley_portal_space *portal, const ley_show *show,
                             const ley_game_status *status);
/* While inside, takes the place of the world in the scene and the show. */
void ley_portal_space_perform(ley_portal_space *portal, ley_show *show, ley_scene *scene,
                              ley_canvas *canvas);
/* Leaves at once, and unheard. */
void ley_portal_space_clear(ley_portal_space *portal);
