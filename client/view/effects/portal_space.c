#include "effects/portal_space.h"

#include <leyline/known_ids.h>

#define VEIL_TIME 0.4 /* seconds */
#define VEIL_COLOUR 0x14082E00u

#define TUNNEL_EYE LEY_VEC3(0.24f, -2.7f, 0.88f) /* in the model's space, looking along +y */
#define TUNNEL_FRAME_RATE 40.0
#define TUNNEL_ROLL 0.6       /* radians a second */
#define TUNNEL_ID 0xFFFFFFFFu /* in the scene; no server uses this guid */

/* ---- The vortex, for DATs that have no tunnel: comets that spiral out of a glow ---- */

#define COMET_LIFE 2.4    /* seconds from the middle to past the edge */
#define COMET_TWIST 2.6f  /* radians that it turns on the way */
#define TAIL_STEP 0.0016f /* of its life, between two discs of its tail */
#define GLOW_COLOUR 0x9060FF0Au

enum { GLOW_RINGS = 40, COMETS = 220, TAIL_DISCS = 22, ARMS = 5 };

/* Lengths are in halves of the picture's diagonal, from its middle. */
static void disc(const ley_scene *scene, ley_canvas *canvas, float distance, float angle,
                 float radius, ley_colour colour)
{
    float x = (float)scene->width / 2, y = (float)scene->height / 2, unit = hypotf(x, y);
    x += (distance * cosf(angle) - radius) * unit;
    y += (distance * sinf(angle) - radius) * unit;
    radius *= unit;
    ley_canvas_fill(canvas, (ley_rect){x, y, 2 * radius, 2 * radius}, radius, colour);
}

static void draw_comet(const ley_scene *scene, ley_canvas *canvas, float life, float bearing,
                       ley_colour colour)
{
    for (int i = 0; i < TAIL_DISCS; i++) {
        float t = fmaxf(life - (float)i * TAIL_STEP, 0), strength = 1 - (float)i / TAIL_DISCS;
        float distance = 0.03f * powf(40, t); /* it nears the eye, so it speeds up and grows */
        float alpha = fminf(t * 2, 1) * strength * 0.6f;
        disc(scene, canvas, distance, bearing + COMET_TWIST * t,
             0.001f + 0.008f * distance * strength, colour | (ley_colour)(255 * alpha));
    }
}

static void draw_vortex(const ley_scene *scene, ley_canvas *canvas, double time)
{
    static const ley_colour colours[] = {0xC9A8FF00, 0x7FB8FF00, 0xFF9BF000, 0xFFFFFF00};
    disc(scene, canvas, 0, 0, 1.1f, VEIL_COLOUR | 0xFF);
    for (int i = 0; i < GLOW_RINGS; i++)
        disc(scene, canvas, 0, 0, 0.8f * powf(0.91f, (float)i), GLOW_COLOUR);
    ley_random random = {0};
    for (int i = 0; i < COMETS; i++) {
        float life = (float)fmod(time / COMET_LIFE + ley_random_between(&random, 0, 1), 1);
        float arm = (float)(i % ARMS) + ley_random_between(&random, -0.3f, 0.3f);
        draw_comet(scene, canvas, life, arm * 2 * GLM_PIf / ARMS + (float)(time * TUNNEL_ROLL),
                   colours[(size_t)i % LEY_COUNT(colours)]);
    }
}

/* ---- The tunnel ---- */

static ley_performer *open_tunnel(ley_show *show)
{
    const ley_setup *setup = ley_assets_setup(show->assets, LEY_ID_PORTAL_TUNNEL);
    if (!setup)
        return NULL;
    ley_performer *tunnel = ley_performer_create(show, setup, 0, LEY_SHOW_LEAD);
    tunnel->animation = ley_assets_animation(show->assets, LEY_ID_PORTAL_SPIN);
    tunnel->frame_rate = TUNNEL_FRAME_RATE;
    return tunnel;
}

/* The tunnel stands still in the camera's landblock, which so goes on loading. */
static void show_tunnel(ley_performer *tunnel, ley_scene *scene, double time)
{
    ley_position *eye = &scene->camera.position;
    tunnel->position = (ley_position){eye->cell, LEY_FRAME_IDENTITY};
    eye->frame = (ley_frame){TUNNEL_EYE, glms_quatv((float)(time * TUNNEL_ROLL), GLMS_YUP)};
    ley_performer_catch_up(tunnel);
    ley_scene_object *object = LEY_ARENA_NEW(tunnel->show->frame, ley_scene_object, 1);
    *object = ley_performer_present(tunnel);
    object->id = TUNNEL_ID;
    object->setup = LEY_ID_PORTAL_TUNNEL;
    object->full_detail = object->shadowless = true;
    scene->objects = object;
    scene->object_count = 1;
}

/* ---- Coming and going ---- */

static void close_tunnel(ley_portal_space *portal)
{
    ley_performer_destroy(portal->tunnel);
    portal->tunnel = NULL;
}

void ley_portal_space_follow(ley_portal_space *portal, const ley_show *show,
                             const ley_game_status *status)
{
    bool arriving = status->phase == LEY_PHASE_ARRIVING;
    /* A teleport to land that is loaded already begins and ends within one frame. */
    bool arrived = status->arrivals != portal->arrivals && !show->is_fresh;
    portal->arrivals = status->arrivals;
    portal->entered = !portal->inside && (arriving || arrived);
    if (portal->entered)
        portal->entered_at = show->now;
    portal->inside |= portal->entered;
    double stay = status->arrivals > 1 ? portal->least_stay : 0; /* logging in is kept short */
    portal->left = portal->inside && !arriving && show->now - portal->entered_at >= stay;
    if (portal->left) {
        portal->inside = false;
        close_tunnel(portal);
    }
    if (portal->entered || portal->left)
        portal->veil_lifts = show->now + VEIL_TIME;
}

static void replace_world(ley_portal_space *portal, ley_show *show, ley_scene *scene,
                          ley_canvas *canvas)
{
    show->particles.count = show->sounds.count = show->loops.count = 0;
    scene->object_count = scene->static_count = 0;
    scene->has_stand_in_floor = false;
    scene->in_portal_space = true;
    double time = show->now - portal->entered_at;
    if (!portal->tunnel)
        portal->tunnel = open_tunnel(show);
    if (portal->tunnel)
        show_tunnel(portal->tunnel, scene, time);
    else
        draw_vortex(scene, canvas, time);
}

void ley_portal_space_perform(ley_portal_space *portal, ley_show *show, ley_scene *scene,
                              ley_canvas *canvas)
{
    if (portal->inside)
        replace_world(portal, show, scene, canvas);
    if (portal->entered)
        ley_show_chime(show, LEY_SOUND_ENTER_PORTAL);
    if (portal->left)
        ley_show_chime(show, LEY_SOUND_EXIT_PORTAL);
    double veil = fmin((portal->veil_lifts - show->now) / VEIL_TIME, 1);
    if (veil > 0)
        ley_canvas_fill(canvas, (ley_rect){0, 0, (float)scene->width, (float)scene->height}, 0,
                        VEIL_COLOUR | (ley_colour)(255 * veil));
}

void ley_portal_space_clear(ley_portal_space *portal)
{
    close_tunnel(portal);
    *portal = (ley_portal_space){.least_stay = portal->least_stay};
}
