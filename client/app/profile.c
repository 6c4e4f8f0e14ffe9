#include "profile.h"

#include <leyline/os.h>

#include <string.h>

#define SAVE_EVERY 3.0 /* seconds */

void ley_profile_open(ley_profile *profile, const ley_options *options)
{
    *profile = (ley_profile){.is_personal = ley_options_are_for_a_person(options),
                             .saved_at = ley_clock_now()};
    if (profile->is_personal)
        profile->folder = ley_folder_for(LEY_FOLDER_SETTINGS, &profile->arena, &profile->no_folder);
    profile->pictures = profile->folder
                            ? ley_format(&profile->arena, "%s/screenshots", profile->folder)
                        : options->out_folder ? options->out_folder
                                              : ".";
    profile->settings = ley_settings_open(profile->folder);
    for (ley_setting setting = 0; setting < LEY_SETTING_COUNT; setting++)
        if (options->overrides[setting].is_given)
            ley_settings_override(profile->settings, setting, options->overrides[setting].value);
}

static void tell(ley_profile *profile, ley_front *front, const char *trouble)
{
    if (strcmp(trouble, profile->told.message) == 0)
        return;
    ley_log("%s", trouble);
    ley_fail(&profile->told, "%s", trouble);
    front->trouble = profile->told;
}

static void read_lists(ley_profile *profile, ley_front *front)
{
    ley_error error;
    ley_arena_reset(&profile->lists);
    if (!ley_logins_read(profile->folder, &profile->lists, &front->logins, &error))
        tell(profile, front, error.message);
    if (!ley_servers_read(profile->folder, &profile->lists, &front->servers, &error))
        tell(profile, front, error.message);
}

void ley_profile_furnish(ley_profile *profile, ley_front *front, ley_ui *ui, ley_key_speller *spell)
{
    front->settings = profile->settings;
    front->bindings = ley_bindings_create(ui, profile->settings, spell);
    ley_places_restore(ui, profile->settings);
    read_lists(profile, front);
    if (ley_settings_fault(profile->settings))
        tell(profile, front, ley_settings_fault(profile->settings));
}

void ley_profile_save(ley_profile *profile, ley_front *front, const ley_ui *ui, bool now)
{
    if (!profile->is_personal || (!now && ley_clock_now() < profile->saved_at + SAVE_EVERY))
        return;
    profile->saved_at = ley_clock_now();
    ley_places_store(ui, profile->settings);
    ley_error error;
    if (!profile->folder && ley_settings_are_unsaved(profile->settings))
        tell(profile, front, profile->no_folder.message);
    else if (!ley_settings_save(profile->settings, &error))
        tell(profile, front, error.message);
}

void ley_profile_close(ley_profile *profile)
{
    ley_settings_close(profile->settings);
    ley_arena_free(&profile->lists);
    ley_arena_free(&profile->arena);
}

void ley_profile_remember(ley_profile *profile, ley_front *front, ley_saved_login login)
{
    ley_error error;
    if (!profile->folder)
        tell(profile, front, profile->no_folder.message);
    else if (!ley_logins_remember(profile->folder, login, &error))
        tell(profile, front, error.message);
    read_lists(profile, front);
}

void ley_profile_forget(ley_profile *profile, ley_front *front, ley_saved_login login)
{
    ley_error error;
    if (!ley_logins_forget(profile->folder, login, &error))
        tell(profile, front, error.message);
    read_lists(profile, front);
}

void ley_profile_import(ley_profile *profile, ley_front *front)
{
    ley_import_form *import = &front->import;
    ley_import_tally tally;
    import->news = profile->no_folder;
    import->is_bad_news = true;
    if (!profile->folder ||
        !ley_servers_import(profile->folder, import->path, &tally, &import->news))
        return;
    ley_fail(&import->news, "added %zu %s", tally.added, tally.added == 1 ? "server" : "servers");
    if (tally.known)
        ley_fail(&import->news, "%s; %zu listed already", import->news.message, tally.known);
    import->is_bad_news = tally.skipped;
    if (tally.skipped)
        ley_fail(&import->news, "%s; %zu left out, beginning at %s", import->news.message,
                 tally.skipped, tally.first_skipped.message);
    read_lists(profile, front);
}

void ley_profile_unlist(ley_profile *profile, ley_front *front, const char *address)
{
    ley_error error;
    if (!ley_servers_remove(profile->folder, address, &error))
        tell(profile, front, error.message);
    read_lists(profile, front);
}

const char *ley_profile_picture_path(const ley_profile *profile, ley_arena *arena, ley_error *error)
{
    if (!ley_folder_make(profile->pictures, error))
        return NULL;
    for (int number = 1;; number++) {
        const char *path = ley_format(arena, "%s/screenshot-%04d.png", profile->pictures, number);
        if (!ley_path_resolve(path, arena))
            return path;
        ley_arena_reset(arena);
    }
}
