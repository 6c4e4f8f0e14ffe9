#include "commands.h"

#include "dats.h"
#include "pace.h"
#include "progress.h"

#include <leyline/pak.h>

#include <SDL_cpuinfo.h>

static bool go_on(double done)
{
    ley_progress_show(ley_quit_requests() ? 1 : done);
    return !ley_quit_requests();
}

bool ley_bake_command(const ley_options *options, ley_error *error)
{
    const char *folder = options->operands[0];
    ley_arena arena = {0};
    ley_assets *assets = ley_assets_open(folder, error);
    ley_bake_desc desc = {assets ? ley_dats_pak_path(folder, &arena, error) : NULL,
                          SDL_GetCPUCount(), go_on};
    ley_bake_tally tally;
    ley_quit_listen();
    bool baked = desc.path && ley_pak_bake(assets, &desc, &tally, error);
    if (baked)
        printf("Baked %zu meshes, %zu collision shapes and %zu images, %.1f MB in %.1f, as %s\n",
               tally.meshes, tally.solids, tally.images, (double)tally.plain_bytes / 1e6,
               (double)tally.bytes / 1e6, desc.path);
    ley_assets_close(assets);
    ley_arena_free(&arena);
    return baked;
}
