/* The camera, as the mouse and the keys move it. */
#include "screen.h"

#include <leyline/preferences.h>

#define DEGREES_PER_POINT 0.25f
#define ORBIT_SPEED 120.0f /* degrees a second, by key */
#define ZOOM_SPEED 6.0f    /* notches a second */
#define FLY_SPEED 12.0f    /* metres a second */
/* Degrees between the camera and the character at which it starts to turn, and stops. */
#define STEER_FROM 6.0f
#define STEER_UNTIL 2.0f
#define TURN_SPEED 135.0f /* degrees a second: it goes on for a frame after it is told to stop */

static ley_rig *rig_of(const ley_screen *screen)
{
    return &ley_view_options_of(screen->view)->rig;
}

static int setting(const ley_screen *screen, ley_setting which)
{
    return ley_settings_get(screen->front.settings, which);
}

static void orbit(ley_rig *rig, float right, float up, float zoom)
{
    rig->yaw = remainderf(rig->yaw + right, 360);
    rig->pitch = glm_clamp(rig->pitch + up, -85, rig->mode == LEY_RIG_FREE ? 85 : 45);
    rig->distance = glm_clamp(rig->distance * powf(0.85f, zoom), 1.5f, 30);
}

/* By our setting, or by the option that the character brought from retail. */
static bool steers(const ley_screen *screen)
{
    return screen->session &&
           (setting(screen, LEY_SETTING_MOUSE_STEERS) ||
            ley_sheet_option(ley_session_game(screen->session), LEY_OPTION_MOUSE_TURNING));
}

void ley_look_around(ley_screen *screen, float right, float down, float closer)
{
    ley_rig *rig = rig_of(screen);
    float rate = DEGREES_PER_POINT * (float)setting(screen, LEY_SETTING_MOUSE_SENSITIVITY) / 100;
    orbit(rig, right * rate, down * (setting(screen, LEY_SETTING_MOUSE_INVERT) ? rate : -rate),
          closer);
    if (right && steers(screen))
        rig->loose = rig->mode == LEY_RIG_CHASE && !rig->subject;
}

/* A free camera stays where it is, since there may be no player to return to. */
void ley_look_reset(ley_screen *screen)
{
    ley_look_stop_steering(screen);
    ley_rig *rig = rig_of(screen), was = *rig;
    *rig = ley_rig_default();
    rig->distance *= (float)setting(screen, LEY_SETTING_CAMERA_DISTANCE) / 100;
    rig->mode = was.mode;
    rig->position = was.position;
}

static void send_turn(ley_screen *screen, ley_command_kind kind)
{
    ley_control control = screen->turning > 0 ? LEY_CONTROL_TURN_RIGHT : LEY_CONTROL_TURN_LEFT;
    if (screen->turning && screen->session && !screen->front.controls[control])
        ley_session_command(screen->session, (ley_command){kind, .control = control});
}

static void set_turning(ley_screen *screen, int way)
{
    if (way == screen->turning)
        return;
    send_turn(screen, LEY_COMMAND_RELEASE);
    screen->turning = way;
    send_turn(screen, LEY_COMMAND_PRESS);
}

void ley_look_stop_steering(ley_screen *screen)
{
    set_turning(screen, 0);
    rig_of(screen)->loose = false;
}

/* The character turns after the camera by the same controls as the keys hold, since those are all
 * that the server knows. A turning key takes over, and it never swings back. */
static void steer(ley_screen *screen, float seconds)
{
    const bool *keys = screen->front.controls;
    float yaw = rig_of(screen)->yaw;
    int way = yaw > 0 ? 1 : -1;
    float close_enough = screen->turning ? STEER_UNTIL + TURN_SPEED * seconds : STEER_FROM;
    bool is_behind = fabsf(yaw) > close_enough && way != -screen->turning;
    if (rig_of(screen)->loose && is_behind && !keys[LEY_CONTROL_TURN_LEFT] &&
        !keys[LEY_CONTROL_TURN_RIGHT])
        set_turning(screen, way);
    else
        ley_look_stop_steering(screen);
}

/* 1, -1 or 0. */
static float axis(const bool *down, int plus, int minus)
{
    return (float)(down[plus] - down[minus]);
}

void ley_look_step(ley_screen *screen, float seconds)
{
    const bool *levers = screen->front.levers, *keys = screen->front.controls;
    ley_rig *rig = rig_of(screen);
    float right = axis(levers, LEY_LEVER_ORBIT_LEFT, LEY_LEVER_ORBIT_RIGHT);
    float up = axis(levers, LEY_LEVER_ORBIT_DOWN, LEY_LEVER_ORBIT_UP);
    float zoom = axis(levers, LEY_LEVER_ZOOM_IN, LEY_LEVER_ZOOM_OUT);
    if (rig->mode == LEY_RIG_FREE && !screen->front.is_at_login) {
        vec3s move = LEY_VEC3(axis(keys, LEY_CONTROL_STRAFE_RIGHT, LEY_CONTROL_STRAFE_LEFT),
                              axis(keys, LEY_CONTROL_FORWARD, LEY_CONTROL_BACKWARD), 0);
        float speed = keys[LEY_CONTROL_WALK] ? 10 * FLY_SPEED : FLY_SPEED;
        if (move.x || move.y)
            ley_view_fly(screen->view, glms_vec3_scale(move, speed * seconds));
        right += axis(keys, LEY_CONTROL_TURN_RIGHT, LEY_CONTROL_TURN_LEFT);
    }
    if (right || up || zoom)
        orbit(rig, right * ORBIT_SPEED * seconds, up * ORBIT_SPEED * seconds,
              zoom * ZOOM_SPEED * seconds);
    steer(screen, seconds);
}
