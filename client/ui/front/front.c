/* The keys for moving, for the camera and for the program itself. */
#include "front_windows.h"

#include <leyline/preferences.h>
#include <leyline/target.h>

static void send_control(ley_desk *desk, ley_control control, bool down)
{
    ley_desk_send(
        desk, (ley_command){down ? LEY_COMMAND_PRESS : LEY_COMMAND_RELEASE, .control = control});
}

/* With the character's option to run turned off, the walking key works the other way round. That is
 * for a player's keys only: a script's controls mean the same for every character. */
static bool choose_pace(ley_desk *desk)
{
    if (!desk->front || !desk->front->is_hosting || !desk->status.player)
        return false;
    send_control(desk, LEY_CONTROL_WALK,
                 desk->front->controls[LEY_CONTROL_WALK] ==
                     ley_sheet_option(desk->game, LEY_OPTION_RUN_BY_DEFAULT));
    return true;
}

static void set_control(ley_desk *desk, ley_control control, bool down)
{
    if (desk->front)
        desk->front->controls[control] = down;
    if (!choose_pace(desk) || control != LEY_CONTROL_WALK)
        send_control(desk, control, down);
}

static void press(ley_desk *desk, int control)
{
    set_control(desk, (ley_control)control, true);
}

static void release(ley_desk *desk, int control)
{
    set_control(desk, (ley_control)control, false);
}

static void command(ley_desk *desk, int kind)
{
    ley_desk_send(desk, (ley_command){.kind = (ley_command_kind)kind});
}

static void autorun(ley_desk *desk, int unused)
{
    (void)unused;
    choose_pace(desk);
    command(desk, LEY_COMMAND_AUTORUN);
}

static void pull(ley_desk *desk, int lever)
{
    if (desk->front)
        desk->front->levers[lever] = true;
}

static void let_go(ley_desk *desk, int lever)
{
    if (desk->front)
        desk->front->levers[lever] = false;
}

static void toggle(ley_desk *desk, int setting)
{
    if (desk->front)
        ley_settings_set(desk->front->settings, (ley_setting)setting,
                         !ley_settings_get(desk->front->settings, (ley_setting)setting));
}

static void switch_character(ley_desk *desk, int step)
{
    ley_front *front = desk->front;
    if (!front || front->member_count < 2)
        return;
    size_t count = front->member_count;
    front->request = (ley_request){LEY_REQUEST_SHOW,
                                   (ley_shown_member(front) + (step > 0 ? 1 : count - 1)) % count};
}

/* A field, a drag or a menu has had its chance already, in ley_gui_feed. */
static void escape(ley_desk *desk, int unused)
{
    (void)unused;
    if (ley_ui_close_front(desk->ui) || !desk->game)
        return;
    if (ley_game_target(desk->game).guid)
        command(desk, LEY_COMMAND_SELECT);
    else if (desk->front && desk->front->member_count)
        ley_ui_show(desk->ui, ley_game_menu_window.gui.name, true);
}

/* clang-format off */
static const ley_desk_action actions[] = {
    {"forward",            "Run forward",        "W or Up",                   press, release, LEY_CONTROL_FORWARD,      true},
    {"backward",           "Back up",            "X or Down",                 press, release, LEY_CONTROL_BACKWARD,     true},
    {"turn_left",          "Turn left",          "A or Left",                 press, release, LEY_CONTROL_TURN_LEFT,    true},
    {"turn_right",         "Turn right",         "D or Right",                press, release, LEY_CONTROL_TURN_RIGHT,   true},
    {"strafe_left",        "Sidestep left",      "Z",                         press, release, LEY_CONTROL_STRAFE_LEFT,  true},
    {"strafe_right",       "Sidestep right",     "C",                         press, release, LEY_CONTROL_STRAFE_RIGHT, true},
    {"walk",               "Walk while held",    "Left Shift or Right Shift", press, release, LEY_CONTROL_WALK,         true},
    {"jump",               "Jump",               "Space",                     press, release, LEY_CONTROL_JUMP,         false},
    {"autorun",            "Autorun",            "Q",                         autorun, NULL,  0,                        false},
    {"stop",               "Stop",               "S",                         command, NULL,  LEY_COMMAND_STOP,         false},
    {"camera_left",        "Camera left",        "Keypad 4",                  pull, let_go,   LEY_LEVER_ORBIT_LEFT,     true},
    {"camera_right",       "Camera right",       "Keypad 6",                  pull, let_go,   LEY_LEVER_ORBIT_RIGHT,    true},
    {"camera_up",          "Camera up",          "Keypad 8",                  pull, let_go,   LEY_LEVER_ORBIT_UP,       true},
    {"camera_down",        "Camera down",        "Keypad 2",                  pull, let_go,   LEY_LEVER_ORBIT_DOWN,     true},
    {"camera_closer",      "Camera closer",      "Keypad -",                  pull, let_go,   LEY_LEVER_ZOOM_IN,        true},
    {"camera_farther",     "Camera farther",     "Keypad +",                  pull, let_go,   LEY_LEVER_ZOOM_OUT,       true},
    {"camera_reset",       "Reset the camera",   "Keypad 0",                  pull, NULL,     LEY_LEVER_RESET_CAMERA,   true},
    {"escape",             "Close, clear or open the menu", "Escape",         escape, NULL,   0,                        true},
    {"next_character",     "Next character",     "Ctrl+Tab",                  switch_character, NULL, 1,                true},
    {"previous_character", "Previous character", "Ctrl+Shift+Tab",            switch_character, NULL, -1,               true},
    {"screenshot",         "Screenshot",         "Keypad * or PrintScreen",   pull, NULL,     LEY_LEVER_SCREENSHOT,     true},
    {"fullscreen",         "Fullscreen",         "Alt+Return",                toggle, NULL,   LEY_SETTING_FULLSCREEN,   true},
    {"overlay",            "Debug overlay",      "F3",                        pull, NULL,     LEY_LEVER_OVERLAY,        true},
};
/* clang-format on */

static const ley_desk_window *const windows[] = {
    &ley_login_window,     &ley_servers_window,   &ley_browser_window,
    &ley_options_window,   &ley_game_menu_window, &ley_characters_window,
    &ley_lost_link_window, &ley_trouble_window,   NULL,
};

const ley_desk_family ley_front_windows = {
    .label = "General",
    .windows = windows,
    .actions = actions,
    .action_count = LEY_COUNT(actions),
};
