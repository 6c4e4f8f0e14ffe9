#include "dats.h"

#include <leyline/demo_world.h>
#include <leyline/os.h>

/* From the build. */
extern const char ley_demo_version[];

static ley_assets *open_demo(uint32_t seed, ley_arena *arena, ley_error *error)
{
    const char *cache = ley_folder_for(LEY_FOLDER_CACHE, arena, error);
    if (!cache)
        return NULL;
    const char *folder = ley_format(arena, "%s/demo-%u-%.12s", cache, seed, ley_demo_version);
    ley_assets *cached = ley_assets_open(folder, error);
    if (cached)
        return cached;
    return ley_demo_world_write(folder, seed, error) ? ley_assets_open(folder, error) : NULL;
}

ley_assets *ley_dats_open(const ley_options *options, ley_error *error)
{
    if (options->dat_folder || options->server) {
        ley_assets *named = ley_assets_open(options->dat_folder ? options->dat_folder : ".", error);
        if (!named)
            ley_fail(error, "%s (--dat DIR names the folder)", error->message);
        return named;
    }
    ley_arena arena = {0};
    ley_assets *assets = open_demo(options->seed, &arena, error);
    ley_arena_free(&arena);
    return assets;
}
