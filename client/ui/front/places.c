/* In the settings a window's place is "anchor x y width height", as in ley_window_place. */
#include "front_windows.h"

#include <string.h>
#include <strings.h>

#define SECTION "windows"
#define KEPT_SECTION "kept" /* the numbers that windows keep, such as chat filters */

static const char *const anchors[LEY_ANCHORS] = {
    "top-left", "top",         "top-right", "left",         "middle",
    "right",    "bottom-left", "bottom",    "bottom-right",
};

static bool parse(const char *text, ley_window_place *place)
{
    size_t length = strcspn(text, " \t");
    place->anchor = LEY_ANCHORS;
    for (ley_anchor anchor = 0; anchor < LEY_ANCHORS; anchor++)
        if (strlen(anchors[anchor]) == length && strncasecmp(text, anchors[anchor], length) == 0)
            place->anchor = anchor;
    text += length;
    float *const numbers[] = {&place->x, &place->y, &place->width, &place->height};
    for (size_t i = 0; i < LEY_COUNT(numbers); i++) {
        char *end;
        *numbers[i] = (float)strtol(text, &end, 10);
        if (end == text)
            return false;
        text = end;
    }
    return place->anchor < LEY_ANCHORS && !*text;
}

static void restore_kept(ley_ui *ui, ley_settings *settings)
{
    const char *name;
    for (size_t i = 0; (name = ley_settings_name(settings, KEPT_SECTION, i)); i++) {
        char *end;
        long long value = strtoll(ley_settings_text(settings, KEPT_SECTION, name), &end, 10);
        if (*end || value < 0 || value > UINT32_MAX)
            ley_settings_reject(settings, KEPT_SECTION, name, "expected a whole number");
        else
            ley_ui_restore_kept(ui, name, (uint32_t)value);
    }
}

static void store_kept(const ley_ui *ui, ley_settings *settings)
{
    const char *name;
    uint32_t value;
    for (size_t cursor = 0; ley_ui_next_kept(ui, &cursor, &name, &value);) {
        char text[16];
        snprintf(text, sizeof text, "%u", value);
        ley_settings_set_text(settings, KEPT_SECTION, name, value ? text : NULL);
    }
}

void ley_places_restore(ley_ui *ui, ley_settings *settings)
{
    restore_kept(ui, settings);
    ley_gui *gui = ley_ui_gui(ui);
    const char *name;
    for (size_t i = 0; (name = ley_settings_name(settings, SECTION, i)); i++) {
        ley_window_place place;
        if (parse(ley_settings_text(settings, SECTION, name), &place))
            ley_gui_restore_place(gui, name, place);
        else
            ley_settings_reject(settings, SECTION, name,
                                "expected a window's place, as in top-left 8 8 300 200");
    }
}

void ley_places_store(const ley_ui *ui, ley_settings *settings)
{
    store_kept(ui, settings);
    const ley_gui *gui = ley_ui_gui(ui);
    const char *name;
    ley_window_place place;
    for (size_t cursor = 0; ley_gui_next_place(gui, &cursor, &name, &place);) {
        char text[96];
        snprintf(text, sizeof text, "%s %ld %ld %ld %ld", anchors[place.anchor], lroundf(place.x),
                 lroundf(place.y), lroundf(place.width), lroundf(place.height));
        ley_settings_set_text(settings, SECTION, name, text);
    }
}

void ley_places_reset(ley_gui *gui, ley_settings *settings)
{
    const char *name;
    ley_window_place place;
    for (size_t cursor = 0; ley_gui_next_place(gui, &cursor, &name, &place);)
        ley_settings_set_text(settings, SECTION, name, NULL);
    ley_gui_reset_places(gui);
}
