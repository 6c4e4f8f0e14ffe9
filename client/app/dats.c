#include "dats.h"

#include "pace.h"
#include "progress.h"
#include "search.h"

#include <leyline/demo_world.h>
#include <leyline/front.h>
#include <leyline/hash.h>
#include <leyline/os.h>
#include <leyline/patches.h>
#include <leyline/socket.h>

#include <SDL_cpuinfo.h>
#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

/* From the build. */
extern const char ley_demo_version[];
enum { DIGEST_SIZE = 12 }; /* how much of it is in the name of a generated world's folder */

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

static bool go_on(double done)
{
    ley_progress_show(ley_quit_requests() ? 1 : done);
    return !ley_quit_requests();
}

bool ley_dats_bake(ley_assets *assets, const char *path, ley_bake_tally *tally, ley_error *error)
{
    ley_quit_listen();
    return ley_pak_bake(assets, &(ley_bake_desc){path, SDL_GetCPUCount(), go_on}, tally, error);
}

/* As one word for a shell: retail's folder is called "Asheron's Call". Double quotes suit cmd.exe
 * too, so sh's own are only for a name that sh would expand within those. */
static const char *quoted(const char *text, ley_arena *arena)
{
    if (!strpbrk(text, "\"$`!\\"))
        return ley_format(arena, "\"%s\"", text);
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
                why.message, quoted(ley_path_resolve(folder, arena), arena));
}

/* Whether a name ends as another version's do: in its digest, perhaps after a seed. */
static bool is_outdated(const char *ending)
{
    const char *dash = ending + strspn(ending, "0123456789");
    const char *digest = *dash == '-' ? dash + 1 : ending;
    return strspn(digest, "0123456789abcdef") == DIGEST_SIZE && !digest[DIGEST_SIZE] &&
           strncmp(digest, ley_demo_version, DIGEST_SIZE) != 0;
}

/* Removes other versions' worlds of a kind, and their paks: only files that we wrote. */
static void clear_outdated(const char *cache, const char *kind, ley_arena *arena)
{
    for (const char **name = ley_folder_list(cache, arena); *name; name++) {
        if (strncmp(*name, kind, strlen(kind)) != 0 || !is_outdated(*name + strlen(kind)))
            continue;
        const char *folder = ley_format(arena, "%s/%s", cache, *name);
        const char *pak = ley_dats_pak_path(folder, arena, NULL);
        if (pak)
            remove(pak);
        for (ley_dat_kind file = 0; file < LEY_DAT_HIGHRES; file++) {
            const char *path = ley_file_find(folder, ley_dat_file_name(file), arena);
            if (path)
                remove(path);
        }
        remove(ley_format(arena, "%s/world.sql", folder));
        rmdir(folder);
    }
}

static ley_assets *open_demo(uint32_t seed, const char **folder, ley_arena *arena, ley_error *error)
{
    const char *cache = ley_folder_for(LEY_FOLDER_CACHE, arena, error);
    if (!cache)
        return NULL;
    *folder = ley_format(arena, "%s/demo-%u-%.*s", cache, seed, DIGEST_SIZE, ley_demo_version);
    /* So that no other copy clears it away between writing and opening. */
    ley_folder_lock *lock = ley_folder_take(cache);
    ley_assets *assets = ley_assets_open(*folder, error);
    if (!assets && ley_demo_world_write(*folder, seed, error)) {
        assets = ley_assets_open(*folder, error);
        clear_outdated(cache, "demo-", arena);
    }
    ley_folder_release(lock);
    return assets;
}

const char *ley_dats_stress_folder(ley_arena *arena, ley_error *error)
{
    const char *cache = ley_folder_for(LEY_FOLDER_CACHE, arena, error);
    if (!cache)
        return NULL;
    const char *folder = ley_format(arena, "%s/stress-%.*s", cache, DIGEST_SIZE, ley_demo_version);
    clear_outdated(cache, "stress-", arena);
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
    char *name = strchr(server, ':') ? ley_format(arena, "%s", server)
                                     : ley_format(arena, "%s:%d", server, LEY_USUAL_PORT);
    for (char *c = name; *c; c++)
        *c = isalnum((unsigned char)*c) || *c == '.' || *c == '-' ? (char)tolower(*c) : '_';
    for (ley_dat_kind file = 0; file < LEY_DAT_HIGHRES; file++)
        name = ley_format(arena, "%s_%u", name, ley_assets_iteration(assets, file)->total);
    return !data || ley_patches_open(assets, ley_format(arena, "%s/patches/%s", data, name), error);
}

ley_assets *ley_dats_open(const ley_options *options, ley_error *error)
{
    ley_arena arena = {0};
    const char *folder = options->dat_folder;
    if (!folder && options->server) {
        const char *found = ley_search_dats(&arena), *here = ley_path_resolve(".", &arena);
        folder = found ? found : here ? here : "."; /* whose failure says what is missing */
    }
    ley_assets *assets = folder ? open_named(options, folder, error)
                                : open_demo(options->seed, &folder, &arena, error);
    if (assets)
        ley_log("the DAT files are in %s", folder);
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
