/* The options: the settings' table, the keys, and the options that the server keeps. */
#include "front_windows.h"

#include <leyline/preferences.h>

#include <string.h>

#define LABELS 130.0f /* points across a column, like the next two */
#define VALUES 104.0f
#define CHORD 140.0f

typedef enum { GRAPHICS, SOUND, CAMERA, INTERFACE, KEYS, CHARACTER, TABS } tab;

typedef struct {
    size_t tab;
} options_state;

static const char *value_text(ley_gui *gui, const ley_setting_info *info, int value)
{
    if (value == LEY_AUTOMATIC)
        return "Automatic";
    if (value == 0)
        return "Off";
    return ley_gui_format(gui, "%d%s%s", value, strlen(info->unit) > 2 ? " " : "", info->unit);
}

/* For the scale, which would move a slider from under the mouse. */
static bool stepped(ley_gui *gui, const ley_setting_info *info, int *value)
{
    ley_gui_begin_group(gui, LEY_ROW);
    ley_gui_columns(gui, 0, 0);
    bool less = ley_gui_button(gui, "Smaller", .disabled = *value <= info->least);
    bool more = ley_gui_button(gui, "Larger", .disabled = *value >= info->most);
    ley_gui_end(gui);
    *value += (more - less) * info->step;
    return less || more;
}

/* Automatic is one step below the least. */
static bool slid(ley_gui *gui, const ley_setting_info *info, int *value)
{
    int first = info->least - (info->standard == LEY_AUTOMATIC ? info->step : 0);
    float at = (float)(*value == LEY_AUTOMATIC ? first : *value);
    if (!ley_gui_slider(gui, &at, (float)first, (float)info->most, info->label))
        return false;
    *value = first + (int)lroundf((at - (float)first) / (float)info->step) * info->step;
    return true;
}

static void setting_row(ley_desk *desk, ley_setting setting)
{
    ley_gui *gui = desk->gui;
    ley_settings *settings = desk->front->settings;
    const ley_setting_info *info = &ley_setting_table[setting];
    int value = ley_settings_get(settings, setting);
    if (ley_setting_is_switch(info)) {
        bool on = value;
        if (ley_gui_checkbox(gui, &on, info->label))
            ley_settings_set(settings, setting, on);
        return;
    }
    ley_gui_columns(gui, LABELS, 0, VALUES);
    ley_gui_label(gui, info->label, .height = LEY_ROW);
    if ((setting == LEY_SETTING_SCALE ? stepped : slid)(gui, info, &value))
        ley_settings_set(settings, setting, value);
    ley_gui_label(gui, value_text(gui, info, ley_settings_get(settings, setting)),
                  .align = LEY_RIGHT, .height = LEY_ROW, .colour = LEY_INK_GOLD);
}

static void section(ley_desk *desk, const char *heading, const char *name)
{
    ley_gui_heading(desk->gui, heading);
    for (ley_setting setting = 0; setting < LEY_SETTING_COUNT; setting++)
        if (strcmp(ley_setting_table[setting].section, name) == 0)
            setting_row(desk, setting);
    ley_gui_next(desk->gui, LEY_GAP);
}

static void preset_button(ley_desk *desk, const ley_preset *preset)
{
    ley_settings *settings = desk->front->settings;
    bool is_set = true;
    for (int i = 0; i < LEY_QUALITY_SETTINGS; i++)
        is_set &= ley_settings_get(settings, (ley_setting)i) == preset->values[i];
    if (ley_gui_button(desk->gui, preset->label, .tip = preset->tip, .selected = is_set))
        for (int i = 0; i < LEY_QUALITY_SETTINGS; i++)
            ley_settings_set(settings, (ley_setting)i, preset->values[i]);
}

static void presets(ley_desk *desk)
{
    ley_gui_heading(desk->gui, "Presets");
    ley_gui_columns(desk->gui, 0, 0, 0);
    for (size_t i = 0; i < LEY_PRESETS; i++)
        preset_button(desk, &ley_preset_table[i]);
}

static void chord_button(ley_desk *desk, size_t action, size_t place)
{
    ley_gui *gui = desk->gui;
    ley_front *front = desk->front;
    ley_chord chord = ley_bindings_chord(front->bindings, action, place);
    const char *conflict = ley_bindings_conflict(front->bindings, action, place);
    bool is_waiting = front->rebinding.is_waiting && front->rebinding.action == action &&
                      front->rebinding.place == place;
    ley_touch touch = ley_gui_row(
        gui,
        is_waiting     ? "Press a key…"
        : chord.key[0] ? ley_chord_text(chord, ley_gui_arena(gui))
                       : "—",
        .id = (uint32_t)(action * LEY_CHORDS_PER_ACTION + place + 1), .selected = is_waiting,
        .colour = conflict       ? LEY_INK_BAD
                  : chord.key[0] ? LEY_INK_GOLD
                                 : LEY_INK_DIM,
        .tip = conflict ? ley_gui_format(gui, "Also: %s", conflict) : NULL);
    if (touch.right_clicked)
        ley_bindings_set(front->bindings, action, place, (ley_chord){0});
    if (touch.clicked) {
        front->rebinding.is_waiting = true;
        front->rebinding.action = action;
        front->rebinding.place = place;
    }
}

static void key_row(ley_desk *desk, size_t action, const char *label)
{
    ley_gui *gui = desk->gui;
    ley_gui_columns(gui, 0, CHORD, CHORD);
    ley_gui_label(gui, label, .height = LEY_ROW);
    for (size_t place = 0; place < LEY_CHORDS_PER_ACTION; place++)
        chord_button(desk, action, place);
    for (size_t place = 0; place < LEY_CHORDS_PER_ACTION; place++) {
        const char *conflict = ley_bindings_conflict(desk->front->bindings, action, place);
        if (conflict)
            ley_gui_label(gui, ley_gui_format(gui, "That key is also for: %s", conflict),
                          .size = LEY_SMALL_TEXT, .colour = LEY_INK_BAD, .align = LEY_RIGHT);
    }
}

static void keys(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, 0, CHORD);
    ley_gui_label(gui, "Click a key to change it; right-click to clear it.", .height = LEY_ROW,
                  .size = LEY_SMALL_TEXT, .colour = LEY_INK_DIM);
    if (ley_gui_button(gui, "Default keys"))
        ley_bindings_reset(desk->front->bindings);
    ley_gui_end(gui);
    ley_gui_begin_scroll(gui, "keys", LEY_REST);
    const char *family = "";
    for (size_t i = 0; i < ley_ui_action_count(desk->ui); i++) {
        ley_ui_action action = ley_ui_action_at(desk->ui, i);
        if (strcmp(action.family, family) != 0)
            ley_gui_heading(gui, family = action.family);
        key_row(desk, i, action.label);
    }
    ley_gui_end(gui);
}

/* A box changes when the game has taken the command, a frame later. */
static void character(ley_desk *desk)
{
    ley_gui *gui = desk->gui;
    if (!desk->game || !desk->status.player) {
        ley_gui_paragraph(
            gui, "The server keeps these for each character. Enter the world to change them.",
            .colour = LEY_INK_DIM);
        return;
    }
    ley_gui_begin_scroll(gui, "character", LEY_REST);
    for (ley_option_group group = 0; group < LEY_OPTION_GROUPS; group++) {
        ley_gui_heading(gui, ley_option_group_label(group));
        for (ley_option option = 0; option < LEY_OPTION_COUNT; option++)
            if (ley_option_info_of(option)->group == group)
                ley_desk_option(desk, option, NULL);
    }
    ley_gui_end(gui);
}

static void draw(ley_desk *desk, void *context)
{
    static const char *const names[TABS] = {"Graphics",  "Sound", "Camera",
                                            "Interface", "Keys",  "Character"};
    options_state *state = context;
    if (!desk->front)
        return;
    ley_gui_tabs(desk->gui, &state->tab, names, TABS);
    switch (state->tab) {
    case GRAPHICS:
        section(desk, "Picture", "graphics");
        presets(desk);
        break;
    case SOUND:
        section(desk, "Effects and ambience", "sound");
        break;
    case CAMERA:
        section(desk, "Behind the character", "camera");
        section(desk, "Mouse-look, with the right button", "mouse");
        break;
    case INTERFACE:
        section(desk, "Windows and text", "interface");
        if (ley_gui_button(desk->gui, "Put every window back in its first place"))
            ley_places_reset(desk->gui, desk->front->settings);
        break;
    case KEYS:
        keys(desk);
        break;
    default:
        character(desk);
    }
}

const ley_desk_window ley_options_window = {
    .gui = {"options", "Options", LEY_WINDOW_FRAMED, LEY_PLACE_WIDE, 560, 340},
    .key = "F11",
    .symbol = "⚙",
    .anywhere = true,
    .state_size = sizeof(options_state),
    .draw = draw,
};
