#include <leyline/settings.h>

#include <leyline/document.h>
#include <leyline/os.h>
#include <leyline/text.h>

#include <string.h>
#include <strings.h>

#define FILE_NAME "settings.ini"

/* clang-format off */
const ley_setting_info ley_setting_table[LEY_SETTING_COUNT] = {
    [LEY_SETTING_RANGE]             = {"graphics",  "range",         "View range",                        "× 192 m",    1,  25,  1,  LEY_AUTOMATIC},
    [LEY_SETTING_SAMPLES]           = {"graphics",  "samples",       "Edge smoothing",                    "samples",    0,  16,  2,  LEY_AUTOMATIC},
    [LEY_SETTING_RESOLUTION]        = {"graphics",  "resolution",    "World resolution",                  "lines",    240, 4320, 80, LEY_AUTOMATIC},
    [LEY_SETTING_FULLSCREEN]        = {"graphics",  "fullscreen",    "Fullscreen",                        "",           0,  1,   1,  false},
    [LEY_SETTING_VSYNC]             = {"graphics",  "vsync",         "Wait for the display (vsync)",      "",           0,  1,   1,  true},
    [LEY_SETTING_VOLUME]            = {"sound",     "volume",        "Volume",                            "%",          0,  100, 5,  100},
    [LEY_SETTING_BACKGROUND_SOUND]  = {"sound",     "background",    "Play while another window is in front", "",       0,  1,   1,  true},
    [LEY_SETTING_CAMERA_DISTANCE]   = {"camera",    "distance",      "Distance",                          "%",          30, 500, 10, 100},
    [LEY_SETTING_FIELD_OF_VIEW]     = {"camera",    "field_of_view", "Field of view",                     "°",          30, 100, 1,  50},
    [LEY_SETTING_MOUSE_SENSITIVITY] = {"mouse",     "sensitivity",   "Sensitivity",                       "%",          10, 400, 10, 100},
    [LEY_SETTING_MOUSE_INVERT]      = {"mouse",     "invert",        "Invert up and down",                "",           0,  1,   1,  false},
    [LEY_SETTING_MOUSE_STEERS]      = {"mouse",     "steers",        "Looking around turns the character", "",          0,  1,   1,  false},
    [LEY_SETTING_SCALE]             = {"interface", "scale",         "Scale",                             "%",          75, 300, 25, 100},
    [LEY_SETTING_HINTS]             = {"interface", "hints",         "Show the main keys on arriving",    "",           0,  1,   1,  true},
};

const ley_preset ley_preset_table[LEY_PRESETS] = {
    {"low",  "Low",       "For an old graphics card or none: a nearer, softer world", {2, 0, 400}},
    {"auto", "Automatic", "As suits this graphics card",       {LEY_AUTOMATIC, LEY_AUTOMATIC, LEY_AUTOMATIC}},
    {"high", "High",      "To the horizon, with smooth edges", {16, 8, 4320}},
};
/* clang-format on */

typedef struct {
    const char *section, *name;
} change;

struct ley_settings {
    char *folder; /* NULL: nothing is saved */
    ley_document document;
    int values[LEY_SETTING_COUNT];
    LEY_ARRAY(change) unsaved; /* its strings are the document's */
};

static bool is_one_of(const char *text, const char *const *words)
{
    while (*words && strcasecmp(text, *words) != 0)
        words++;
    return *words;
}

static bool parse(const ley_setting_info *info, const char *text, int *value)
{
    static const char *const on[] = {"on", "true", "yes", NULL};
    static const char *const off[] = {"off", "false", "no", NULL};
    char *end;
    long number = strtol(text, &end, 10);
    const char *unit = end + strspn(end, " ");
    if (ley_setting_is_switch(info) && is_one_of(text, on))
        *value = true;
    else if (info->least == 0 && is_one_of(text, off))
        *value = false;
    else if (info->standard == LEY_AUTOMATIC && strcasecmp(text, "auto") == 0)
        *value = LEY_AUTOMATIC;
    else if (end != text && (!*unit || strcasecmp(unit, info->unit) == 0) &&
             number >= info->least && number <= info->most)
        *value = (int)number;
    else
        return false;
    return true;
}

static const char *spell(const ley_setting_info *info, int value, ley_arena *arena)
{
    if (ley_setting_is_switch(info))
        return value ? "on" : "off";
    return value == LEY_AUTOMATIC ? "auto" : ley_format(arena, "%d", value);
}

static void reject(ley_document *document, const char *section, const char *name, const char *why)
{
    const ley_line *line = ley_document_find(document, section, name);
    if (line && !document->is_newer)
        ley_document_fault(document, line->number, why);
}

static const char *expectation(const ley_setting_info *info, ley_arena *arena)
{
    if (ley_setting_is_switch(info))
        return ley_format(arena, "%s must be on or off", info->name);
    return ley_format(arena, "%s must be a whole number from %d to %d%s", info->name, info->least,
                      info->most, info->standard == LEY_AUTOMATIC ? ", or auto" : "");
}

static void read_values(ley_document *document, int *values)
{
    for (size_t i = 0; i < LEY_SETTING_COUNT; i++) {
        const ley_setting_info *info = &ley_setting_table[i];
        const ley_line *line = ley_document_find(document, info->section, info->name);
        const ley_line *stray = ley_document_find(document, "", info->name);
        values[i] = info->standard;
        if (line && line->value[0] && !parse(info, line->value, &values[i]))
            reject(document, info->section, info->name, expectation(info, &document->arena));
        if (stray)
            reject(
                document, "", info->name,
                ley_format(&document->arena, "%s belongs under [%s]", info->name, info->section));
    }
}

ley_settings *ley_settings_open(const char *folder)
{
    ley_settings *settings = LEY_NEW(ley_settings);
    ley_document_read(&settings->document, folder, FILE_NAME);
    settings->folder = folder ? ley_format(&settings->document.arena, "%s", folder) : NULL;
    read_values(&settings->document, settings->values);
    return settings;
}

void ley_settings_close(ley_settings *settings)
{
    if (!settings)
        return;
    free(settings->unsaved.items);
    ley_document_free(&settings->document);
    free(settings);
}

const char *ley_settings_fault(const ley_settings *settings)
{
    return settings->document.fault.message[0] ? settings->document.fault.message : NULL;
}

int ley_settings_get(const ley_settings *settings, ley_setting setting)
{
    return settings->values[setting];
}

void ley_settings_override(ley_settings *settings, ley_setting setting, int value)
{
    const ley_setting_info *info = &ley_setting_table[setting];
    if (value < info->least)
        value = info->standard == LEY_AUTOMATIC ? LEY_AUTOMATIC : info->least;
    settings->values[setting] = value > info->most ? info->most : value;
}

void ley_settings_set(ley_settings *settings, ley_setting setting, int value)
{
    const ley_setting_info *info = &ley_setting_table[setting];
    ley_settings_override(settings, setting, value);
    ley_settings_set_text(settings, info->section, info->name,
                          spell(info, settings->values[setting], &settings->document.arena));
}

const char *ley_settings_text(const ley_settings *settings, const char *section, const char *name)
{
    const ley_line *line = ley_document_find(&settings->document, section, name);
    return line ? line->value : NULL;
}

void ley_settings_set_text(ley_settings *settings, const char *section, const char *name,
                           const char *text)
{
    const char *old = ley_settings_text(settings, section, name);
    if (old && text ? strcmp(old, text) == 0 : old == text)
        return;
    ley_document_set(&settings->document, section, name, text);
    LEY_EACH (c, &settings->unsaved)
        if (strcmp(c->section, section) == 0 && strcmp(c->name, name) == 0)
            return;
    ley_arena *arena = &settings->document.arena;
    LEY_PUSH(&settings->unsaved,
             (change){ley_format(arena, "%s", section), ley_format(arena, "%s", name)});
}

const char *ley_settings_name(const ley_settings *settings, const char *section, size_t index)
{
    LEY_EACH (line, &settings->document.lines)
        if (line->key && strcasecmp(line->section, section) == 0 && index-- == 0)
            return line->key;
    return NULL;
}

void ley_settings_reject(ley_settings *settings, const char *section, const char *name,
                         const char *why)
{
    reject(&settings->document, section, name, why);
}

bool ley_settings_are_unsaved(const ley_settings *settings)
{
    return settings->unsaved.count;
}

bool ley_settings_save(ley_settings *settings, ley_error *error)
{
    if (!settings->folder || !ley_settings_are_unsaved(settings))
        return true;
    ley_folder_lock *lock = ley_folder_take(settings->folder);
    ley_document now;
    ley_document_read(&now, settings->folder, FILE_NAME);
    read_values(&now, (int[LEY_SETTING_COUNT]){0});
    if (ley_settings_fault(settings))
        now.fault = settings->document.fault;
    LEY_EACH (c, &settings->unsaved)
        ley_document_set(&now, c->section, c->name,
                         ley_settings_text(settings, c->section, c->name));
    bool saved = ley_document_write(&now, false, error);
    ley_document_free(&now);
    ley_folder_release(lock);
    if (saved)
        settings->unsaved.count = 0;
    return saved;
}
