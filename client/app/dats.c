#include "dats.h"

#include "progress.h"

#include <leyline/demo_world.h>
#include <leyline/front.h>
#include <leyline/hash.h>
#include <leyline/os.h>
#include <leyline/pak.h>
#include <leyline/patches.h>

#include <SDL.h>
#include <ctype.h>
#include <inttypes.h>
#include <string.h>

/* From the build. */
extern const char ley_demo_version[];

const char *ley_dats_pak_path(const char *folder, ley_arena *arena, ley_error *error)
{
    const char *cache = ley_folder_for(LEY_FOLDER_CACHE, arena, error);
    const char *resolved = ley_path_resolve(folder, arena);
    if (!resolved)
        ley_fail(error, "there is no folder %s", folder);
    if (!cache || !resolved)
        return NULL;
    return ley_format(arena, "%s/%016" PRIx64 ".pak", cache,
                      ley_hash(LEY_HASH_START, resolved, strlen(resolved)));
}

/* As one word for a shell: retail's folder is called "Asheron's Call". */
static const char *quoted(const char *text, ley_arena *arena)
{
    const char *word = "";
    for (const char *mark; (mark = strchr(text, '\'')); text = mark + 1)
        word = ley_format(arena, "%s%.*s'\\''", word, (int)(mark - text), text);
    return ley_format(arena, "'%s%s'", word, text);
}

static void use_pak(ley_assets *assets, const char *folder, ley_arena *arena)
{
    ley_error why;
    const char *path = ley_dats_pak_path(folder, arena, &why);
    if (path && ley_path_resolve(path, arena) && !ley_assets_use_pak(assets, path, &why))
        fprintf(stderr,
                "leyline: using the DAT files rather than their pak, because %s; renew it with: "
                "leyline bake %s\n",
                why.message, quoted(folder, arena));
}

static ley_assets *open_demo(uint32_t seed, const char **folder, ley_arena *arena, ley_error *error)
{
    const char *cache = ley_folder_for(LEY_FOLDER_CACHE, arena, error);
    if (!cache)
        return NULL;
    *folder = ley_format(arena, "%s/demo-%u-%.12s", cache, seed, ley_demo_version);
    ley_assets *cached = ley_assets_open(*folder, error);
    if (cached)
        return cached;
    return ley_demo_world_write(*folder, seed, error) ? ley_assets_open(*folder, error) : NULL;
}

const char *ley_dats_stress_folder(ley_arena *arena, ley_error *error)
{
    const char *cache = ley_folder_for(LEY_FOLDER_CACHE, arena, error);
    if (!cache)
        return NULL;
    const char *folder = ley_format(arena, "%s/stress-%.12s", cache, ley_demo_version);
    ley_demo_stress whole = {LEY_WORLD_BLOCKS, ley_progress_show};
    return !ley_missing_dat(folder) || ley_demo_stress_write(folder, LEY_DEMO_SEED, whole, error)
               ? folder
               : NULL;
}

static ley_assets *open_named(const ley_options *options, const char *folder, ley_error *error)
{
    ley_assets *assets = ley_assets_open(folder, error);
    if (!assets && !options->asks)
        ley_fail(error, "%s (--dat DIR names the folder)", error->message);
    return assets;
}

/* One folder for each server and each version of the files that its patches lie over. A player
 * with no folder of their own can still play, and is sent the patches on each run. */
static bool use_patches(ley_assets *assets, const char *server, ley_arena *arena, ley_error *error)
{
    const char *data = ley_folder_for(LEY_FOLDER_DATA, arena, NULL);
    char *name = ley_format(arena, "%s%s", server, strchr(server, ':') ? "" : ":9000");
    for (char *c = name; *c; c++)
        *c = isalnum((unsigned char)*c) || *c == '.' || *c == '-' ? (char)tolower(*c) : '_';
    for (ley_dat_kind file = 0; file < LEY_DAT_HIGHRES; file++)
        name = ley_format(arena, "%s_%u", name, ley_assets_iteration(assets, file)->total);
    return !data || ley_patches_open(assets, ley_format(arena, "%s/patches/%s", data, name), error);
}

ley_assets *ley_dats_open(const ley_options *options, ley_error *error)
{
    ley_arena arena = {0};
    const char *folder = options->dat_folder ? options->dat_folder : ".";
    ley_assets *assets = options->dat_folder || options->server
                             ? open_named(options, folder, error)
                             : open_demo(options->seed, &folder, &arena, error);
    if (assets && !options->no_pak)
        use_pak(assets, folder, &arena);
    if (assets && options->server && !use_patches(assets, options->server, &arena, error)) {
        ley_assets_close(assets);
        assets = NULL;
    }
    ley_arena_free(&arena);
    return assets;
}

void ley_dats_close(ley_assets *assets)
{
    if (assets && ley_assets_pak_usage(assets).damaged)
        fputs("leyline: the pak is damaged, so the DAT files were used in places; renew it with "
              "leyline bake\n",
              stderr);
    ley_assets_close(assets);
}

/* Follows a path of names in any letter case, in which * is any folder, to one that has DATs. */
static const char *search(const char *folder, const char *path, ley_arena *arena)
{
    if (!folder || !*path)
        return folder && !ley_missing_dat(folder) ? ley_path_resolve(folder, arena) : NULL;
    size_t length = strcspn(path, "/");
    const char *rest = path + length + (path[length] == '/'), *found = NULL;
    if (*path != '*')
        return search(ley_file_find(folder, ley_format(arena, "%.*s", (int)length, path), arena),
                      rest, arena);
    for (const char **name = ley_folder_list(folder, arena); *name && !found; name++)
        found = search(ley_format(arena, "%s/%s", folder, *name), rest, arena);
    return found;
}

const char *ley_dats_find(ley_arena *arena)
{
    static const char *const installed[] = {
        "Turbine/Asheron's Call",
        "Program Files (x86)/Turbine/Asheron's Call",
        "Program Files/Turbine/Asheron's Call",
        "Games/Asheron's Call",
    };
    const char *home = getenv("HOME");
    const struct {
        const char *folder, *path;
    } drives[] = {
        {"C:", ""},
        {getenv("WINEPREFIX"), "drive_c/"},
        {home, ""},
        {home, "*/drive_c/"},                           /* .wine, and others beside it */
        {home, "Games/*/drive_c/"},                     /* Lutris */
        {home, ".local/share/wineprefixes/*/drive_c/"}, /* Winetricks */
    };
    char *beside = SDL_GetBasePath();
    const char *found = search(beside, "", arena);
    SDL_free(beside);
    found = found ? found : search(".", "", arena);
    for (size_t i = 0; i < LEY_COUNT(drives) && !found; i++)
        for (size_t j = 0; j < LEY_COUNT(installed) && !found; j++)
            found = search(drives[i].folder,
                           ley_format(arena, "%s%s", drives[i].path, installed[j]), arena);
    return found;
}
