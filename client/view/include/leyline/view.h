/* Turns a game into the scene that the renderer draws, and the soundscape that the speaker plays.
 * It only reads the game. */
#pragma once

#include <leyline/game.h>
#include <leyline/scene.h>
#include <leyline/soundscape.h>

typedef enum {
    LEY_RIG_CHASE, /* orbits `subject`, and stops short of walls */
    LEY_RIG_FREE,  /* stands at `position` */
} ley_rig_mode;

/* Where the camera is asked to be. Angles are degrees. */
typedef struct {
    ley_rig_mode mode;
    uint32_t subject; /* a guid; 0, or one that has gone, is the player */
    float yaw;        /* clockwise: from the subject's heading when chasing, else from north */
    float pitch;      /* above the level; negative looks down */
    float distance;   /* metres behind the subject */
    ley_position position;
    bool loose; /* when the subject turns, `yaw` changes and the camera stays as it is */
} ley_rig;

/* Behind and above the player. */
ley_rig ley_rig_default(void);

typedef struct {
    ley_rig rig;
    float field_of_view; /* degrees, vertical; 0: the default */
    bool overlay;        /* shapes, cells and each remote's server position, queue and leash */
    uint32_t selected;   /* in a replay: a guid to mark in place of the game's target, or 0 */
    double clock_shift;  /* seconds added to the server's clock, for the sky and the light */
} ley_view_options;

typedef struct ley_view ley_view;

/* A `live` view is for someone watching in real time: it waits for no landblock, and stays in
 * portal space for long enough to be seen. Otherwise its scenes follow from the game alone. */
ley_view *ley_view_create(ley_assets *assets, bool live);
void ley_view_destroy(ley_view *view);
/* The view's own options, to read and change. */
ley_view_options *ley_view_options_of(ley_view *view);

/* Frees the camera where it stands, or returns it to the player. */
void ley_view_toggle_free(ley_view *view);
/* Moves a free camera: metres to its right, ahead and up. Walls stop it. */
void ley_view_fly(ley_view *view, vec3s move);

/* Shifts the clock so that the followed game is now at this hour, of 24 in the Region's day. The
 * date stays, and so does its weather. */
void ley_view_set_hour(ley_view *view, double hour);

/* Whose eyes to look through; NULL for nobody's. */
void ley_view_follow(ley_view *view, const ley_game *game);
const ley_game *ley_view_game(const ley_view *view);

/* Builds the scene for the game's last frame, drawing names on `canvas`. It lasts until the next
 * call or the game's next input. An object's id in it is its guid. */
const ley_scene *ley_view_compose(ley_view *view, int width, int height, ley_canvas *canvas);
/* The scene last composed, and what it sounds like. */
const ley_scene *ley_view_scene(const ley_view *view);
const ley_soundscape *ley_view_soundscape(const ley_view *view);
