#include "search.h"

#include <leyline/front.h>
#include <leyline/os.h>

#include <SDL.h>
#include <string.h>

typedef bool folder_test(const char *folder);

/* Follows a path of names in any letter case, in which * is any folder, to one that will do. */
static const char *follow(const char *folder, const char *path, folder_test *will_do,
                          ley_arena *arena)
{
    if (!folder || !*path)
        return folder && will_do(folder) ? ley_path_resolve(folder, arena) : NULL;
    size_t length = strcspn(path, "/");
    const char *rest = path + length + (path[length] == '/'), *found = NULL;
    if (*path != '*')
        return follow(ley_file_find(folder, ley_format(arena, "%.*s", (int)length, path), arena),
                      rest, will_do, arena);
    for (const char **name = ley_folder_list(folder, arena); *name && !found; name++)
        found = follow(ley_format(arena, "%s/%s", folder, *name), rest, will_do, arena);
    return found;
}

/* Follows it from Windows's own drive, from the home folder and from each Wine prefix's. */
static const char *follow_on_drives(const char *path, folder_test *will_do, ley_arena *arena)
{
    const char *home = getenv("HOME"), *system = getenv("SystemDrive"), *found = NULL;
    const struct {
        const char *folder, *path;
    } drives[] = {
        {system ? ley_format(arena, "%s/", system) : NULL, ""},
        {getenv("WINEPREFIX"), "drive_c/"},
        {home, ""},
        {home, "*/drive_c/"},                           /* .wine, and others beside it */
        {home, "Games/*/drive_c/"},                     /* Lutris */
        {home, ".local/share/wineprefixes/*/drive_c/"}, /* Winetricks */
        {home, ".PlayOnLinux/wineprefix/*/drive_c/"},
        {home, ".var/app/com.usebottles.bottles/data/bottles/bottles/*/drive_c/"},
        {home, ".steam/steam/steamapps/compatdata/*/pfx/drive_c/"}, /* Proton */
    };
    for (size_t i = 0; i < LEY_COUNT(drives) && !found; i++)
        found = follow(drives[i].folder, ley_format(arena, "%s%s", drives[i].path, path), will_do,
                       arena);
    return found;
}

static bool has_dats(const char *folder)
{
    return !ley_missing_dat(folder);
}

const char *ley_search_dats(ley_arena *arena)
{
    static const char *const installed[] = {
        "Turbine/Asheron's Call",
        "Program Files (x86)/Turbine/Asheron's Call",
        "Program Files/Turbine/Asheron's Call",
        "Games/Asheron's Call",
    };
    const char *found = follow(".", "", has_dats, arena);
    char *beside = SDL_GetBasePath();
    found = found ? found : follow(beside, "", has_dats, arena);
    SDL_free(beside);
    for (size_t i = 0; i < LEY_COUNT(installed) && !found; i++)
        found = follow_on_drives(installed[i], has_dats, arena);
    return found;
}

static bool has_server_list(const char *folder)
{
    ley_arena arena = {0};
    bool has = ley_file_find(folder, "UserServerList.xml", &arena);
    ley_arena_free(&arena);
    return has;
}

const char *ley_search_server_lists(ley_arena *arena)
{
    const char *found = follow(getenv("APPDATA"), "ThwargLauncher/Servers", has_server_list, arena);
    return found ? found
                 : follow_on_drives("users/*/AppData/Roaming/ThwargLauncher/Servers",
                                    has_server_list, arena);
}
