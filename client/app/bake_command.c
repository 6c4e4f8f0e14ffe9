#include "commands.h"

#include "dats.h"

bool ley_bake_command(const ley_options *options, ley_error *error)
{
    const char *folder = options->operands[0];
    ley_arena arena = {0};
    ley_assets *assets = ley_assets_open(folder, error);
    const char *path = assets ? ley_dats_pak_path(folder, &arena, error) : NULL;
    ley_bake_tally tally;
    bool baked = path && ley_dats_bake(assets, path, &tally, error);
    if (baked)
        printf("Baked %zu meshes, %zu collision shapes and %zu images, %.1f MB in %.1f, as %s\n",
               tally.meshes, tally.solids, tally.images, (double)tally.plain_bytes / 1e6,
               (double)tally.bytes / 1e6, path);
    ley_assets_close(assets);
    ley_arena_free(&arena);
    return baked;
}
