#pragma once

#include "effects/ambience.h"
#include "effects/portal_space.h"
#include "effects/troupe.h"

#include <leyline/view.h>

/* Whether a wall hid someone, when walls were last looked for. */
typedef struct {
    uint32_t guid;
    bool hidden;
    double round;
} ley_glimpse;

struct ley_view {
    const ley_game *game;
    ley_view_options options;

    double composed_at;   /* the game's time at the last scene */
    float heading;        /* of the subject, as far as the chase camera has caught up with it */
    ley_position subject; /* where the camera's subject last was; cell 0: nowhere yet */
    float floor;          /* the height at which it last stood */

    ley_show show;
    bool show_is_running; /* otherwise it starts afresh with the next scene */
    ley_troupe troupe;
    ley_environs environs;
    ley_ambient ambient;
    ley_portal_space portal;

    double named_at;            /* the game's time when names were last written */
    double rounds;              /* of looking for walls, so far */
    ley_glimpse glimpses[1024]; /* by guid; one that has lost its place is taken again */

    ley_scene scene;
    ley_soundscape soundscape;
    ley_arena frame; /* holds the scene's objects */
    LEY_ARRAY(ley_scene_line) lines;
};

/* camera.c. The cell is 0 if there is nothing to look at. */
ley_camera ley_view_place_camera(ley_view *view, double now);

/* names.c: a label over each entity that deserves one. */
void ley_view_names(ley_view *view, const ley_entity *entities, size_t count, ley_canvas *canvas);

/* overlay.c: fills view->lines. */
void ley_view_overlay(ley_view *view, ley_canvas *canvas);

static inline ley_position ley_raised(ley_position position, float metres)
{
    position.frame.origin.z += metres;
    return position;
}
