#include "view_state.h"

#include <leyline/fight.h>
#include <leyline/preferences.h>
#include <leyline/target.h>

#define FIELD_OF_VIEW 50.0f /* degrees, vertical */
#define TURN_LAG 0.12f      /* seconds for the camera to make up most of a turn */
#define CUT_DISTANCE 10.0f  /* metres: a subject that moves further in a frame is cut to */
#define LEAST_GAP 0.5f      /* metres: a target nearer than this is in no clear direction */
#define EYE_LEVEL 0.95f     /* of the subject's height */

ley_rig ley_rig_default(void)
{
    return (ley_rig){.mode = LEY_RIG_CHASE, .pitch = -12, .distance = 5.5f};
}

static versors facing(float heading, float pitch)
{
    return glms_quat_mul(ley_heading_rotation(heading), glms_quatv(glm_rad(pitch), GLMS_XUP));
}

/* The subject's own, unless it is the player in a fight and its options ask to face the target. */
static float wanted_heading(const ley_view *view, const ley_entity *subject)
{
    const ley_game *game = view->game;
    ley_body_report target;
    if (!view->options.rig.loose && subject->guid == ley_game_status_of(game).player &&
        ley_sheet_option(game, LEY_OPTION_KEEP_TARGET_IN_VIEW) &&
        ley_game_stance(game) != LEY_STANCE_PEACE &&
        ley_body_inspect(ley_game_physics(game), ley_game_target(game).guid, &target) &&
        target.body.cell && !target.parent) {
        vec3s way = ley_position_offset(subject->position, target.body);
        if (hypotf(way.x, way.y) > LEAST_GAP)
            return ley_heading_toward(way);
    }
    return ley_heading_of(subject->position.frame.rotation);
}

static void track(ley_view *view, const ley_entity *subject, double now)
{
    float heading = wanted_heading(view, subject);
    bool cut = !view->subject.cell || now < view->composed_at ||
               ley_position_distance(view->subject, subject->position) > CUT_DISTANCE;
    float behind = cut ? 0 : remainderf(view->heading - heading, 360);
    ley_rig *rig = &view->options.rig;
    if (rig->loose && rig->mode == LEY_RIG_CHASE) {
        rig->yaw = remainderf(rig->yaw + behind, 360);
        behind = 0;
    }
    view->heading =
        heading + (cut ? 0 : behind * expf((float)(view->composed_at - now) / TURN_LAG));
    view->subject = subject->position;

    ley_body_report body;
    if (ley_body_inspect(ley_game_physics(view->game), subject->guid, &body) &&
        (cut || body.contact))
        view->floor = subject->position.frame.origin.z;
}

/* The camera is swept out from inside the subject, so that it ends on the subject's side of every
 * wall and knows which cell it is in. */
static ley_position chase(ley_view *view, const ley_entity *subject)
{
    const ley_rig *rig = &view->options.rig;
    const ley_physics *physics = ley_game_physics(view->game);
    float height = fmaxf(subject->height, 1);
    ley_position waist = ley_raised(subject->position, height / 2);
    ley_position eyes =
        ley_physics_probe(physics, waist, LEY_VEC3(0, 0, height * (EYE_LEVEL - 0.5f)));
    versors rotation = facing(view->heading + rig->yaw, rig->pitch);
    ley_position camera = ley_physics_probe(
        physics, eyes, glms_quat_rotatev(rotation, LEY_VEC3(0, -rig->distance, 0)));
    camera.frame.rotation = rotation;
    return camera;
}

ley_camera ley_view_place_camera(ley_view *view, double now)
{
    const ley_rig *rig = &view->options.rig;
    float chosen = view->options.field_of_view;
    ley_camera camera = {.field_of_view = chosen ? chosen : FIELD_OF_VIEW};
    const ley_physics *physics = ley_game_physics(view->game);
    uint32_t player = ley_game_status_of(view->game).player;
    ley_entity subject;
    bool found = ley_entity_get(physics, rig->subject, now, &subject) ||
                 ley_entity_get(physics, player, now, &subject);
    if (found)
        track(view, &subject, now);
    if (rig->mode == LEY_RIG_FREE) {
        camera.position = rig->position;
        camera.position.frame.rotation = facing(rig->yaw, rig->pitch);
    } else if (found) {
        camera.position = chase(view, &subject);
    }
    return camera;
}

void ley_view_toggle_free(ley_view *view)
{
    ley_rig *rig = &view->options.rig;
    if (rig->mode == LEY_RIG_FREE) {
        *rig = ley_rig_default();
    } else if (view->scene.camera.position.cell) {
        rig->mode = LEY_RIG_FREE;
        rig->yaw += view->heading;
        rig->position = view->scene.camera.position;
    }
}

void ley_view_fly(ley_view *view, vec3s move)
{
    ley_rig *rig = &view->options.rig;
    if (view->game && rig->mode == LEY_RIG_FREE)
        rig->position = ley_physics_probe(ley_game_physics(view->game), rig->position,
                                          glms_quat_rotatev(facing(rig->yaw, rig->pitch), move));
}
