/* What the user has chosen, as kept in settings.ini. */
#pragma once

#include <leyline/error.h>

typedef enum {
    LEY_SETTING_RANGE,
    LEY_SETTING_SAMPLES,
    LEY_SETTING_RESOLUTION,
    LEY_SETTING_FULLSCREEN,
    LEY_SETTING_VSYNC,
    LEY_SETTING_VOLUME,
    LEY_SETTING_BACKGROUND_SOUND,
    LEY_SETTING_CAMERA_DISTANCE,
    LEY_SETTING_FIELD_OF_VIEW,
    LEY_SETTING_MOUSE_SENSITIVITY,
    LEY_SETTING_MOUSE_INVERT,
    LEY_SETTING_MOUSE_STEERS,
    LEY_SETTING_SCALE,
    LEY_SETTING_HINTS,
    LEY_SETTING_COUNT,
} ley_setting;

/* Leaves the choice to the program; written "auto". Allowed where it is the default. */
enum { LEY_AUTOMATIC = -1 };

/* Every setting is a whole number. One from 0 to 1 is a switch. */
typedef struct {
    const char *section, *name; /* in the file */
    const char *label, *unit;   /* in the options window */
    int least, most, step;      /* `step` is the window's: a file may hold any number in range */
    int standard;               /* the default */
} ley_setting_info;

extern const ley_setting_info ley_setting_table[LEY_SETTING_COUNT];

static inline bool ley_setting_is_switch(const ley_setting_info *info)
{
    return info->least == 0 && info->most == 1;
}

/* The settings that decide what a frame costs come first. A preset chooses them all. */
enum { LEY_QUALITY_SETTINGS = LEY_SETTING_RESOLUTION + 1, LEY_PRESETS = 3 };

typedef struct {
    const char *name, *label, *tip; /* on the command line; in the options window */
    int values[LEY_QUALITY_SETTINGS];
} ley_preset;

extern const ley_preset ley_preset_table[LEY_PRESETS];

typedef struct ley_settings ley_settings;

/* Reads the folder's file. What is missing or not understood has its default. With a NULL folder
 * everything has, and nothing is ever saved. */
ley_settings *ley_settings_open(const char *folder);
void ley_settings_close(ley_settings *settings);
/* What in the file was not understood, with its name and line; or NULL. */
const char *ley_settings_fault(const ley_settings *settings);

int ley_settings_get(const ley_settings *settings, ley_setting setting);
/* Both keep the value within its range. An override lasts for this run, or until it is set. */
void ley_settings_set(ley_settings *settings, ley_setting setting, int value);
void ley_settings_override(ley_settings *settings, ley_setting setting, int value);

/* For the sections whose keys the interface names: its key bindings and its windows' places. The
 * text lasts until the next change. NULL is none, and setting it removes the key. */
const char *ley_settings_text(const ley_settings *settings, const char *section, const char *name);
void ley_settings_set_text(ley_settings *settings, const char *section, const char *name,
                           const char *text);
/* The name of the section's key at `index`, or NULL past the last. */
const char *ley_settings_name(const ley_settings *settings, const char *section, size_t index);
/* Says that such a text was not understood, which becomes the file's fault. */
void ley_settings_reject(ley_settings *settings, const char *section, const char *name,
                         const char *why);

bool ley_settings_are_unsaved(const ley_settings *settings);
/* Makes our changes to the file as it now is, so two copies of the game keep each other's. A file
 * with a fault is left alone, and so is one that cannot be written whole. */
bool ley_settings_save(ley_settings *settings, ley_error *error);
