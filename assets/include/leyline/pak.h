/* The pak: a cache of what is otherwise worked out from the DATs while playing, which is meshes,
 * decoded images and the solid part of each model. It changes no result, so it is optional, and one
 * that is stale or damaged is only a reason to use the DATs. */
#pragma once

#include <leyline/assets.h>

typedef struct {
    const char *path;
    int threads;
    /* Is told, on the caller's thread, how much is done, from 0 to 1. False stops the bake. */
    bool (*progress)(double done);
} ley_bake_desc;

typedef struct {
    size_t meshes, solids, images;
    uint64_t bytes, plain_bytes; /* of the file, and of its entries before compression */
} ley_bake_tally;

/* The file at `path` is replaced only by a whole pak. */
bool ley_pak_bake(ley_assets *assets, const ley_bake_desc *desc, ley_bake_tally *tally,
                  ley_error *error);

/* Loads from the pak from now on. Call it before any other thread has the assets. False, with the
 * reason, if the pak is unreadable, damaged, or was made from other DATs or by other code. */
bool ley_assets_use_pak(ley_assets *assets, const char *path, ley_error *error);

/* Each entry is checked as it is used, and the DATs stand in for a damaged one. */
typedef struct {
    size_t used, damaged;
} ley_pak_usage;

ley_pak_usage ley_assets_pak_usage(const ley_assets *assets);
