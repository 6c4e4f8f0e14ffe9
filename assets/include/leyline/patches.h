/* One server's changes to the DATs, which win over the files and the pak. Any thread may read
 * assets while one thread patches them: what was decoded before stays valid, and asking again gives
 * the new record. docs/patches.md has the stored form. */
#pragma once

#include <leyline/assets.h>

/* Takes up the patches in a folder, which need not exist yet, and keeps later ones there. Without
 * it they last until the assets close. Call it before any other thread has the assets. */
bool ley_patches_open(ley_assets *assets, const char *folder, ley_error *error);
/* NULL while there are no patches in it. */
const char *ley_patches_folder(const ley_assets *assets);
/* 0 while there are none. */
uint64_t ley_patches_digest(const ley_assets *assets);

/* A record at one version of its file. */
typedef struct {
    ley_dat_kind file;
    uint32_t id, iteration;
} ley_patch_name;

/* Whether it is here at that iteration or a later one. */
bool ley_patches_hold(const ley_assets *assets, ley_patch_name name);
/* Compressed content is as in a DAT file. False if it is too large or cannot be stored. */
bool ley_patches_add(ley_assets *assets, ley_patch_name name, ley_bytes content, bool compressed,
                     ley_error *error);
/* Notes that an iteration has come whole, but for the cell records in `stale`, which must be asked
 * for. Until they come, whatever was there before stands in. */
bool ley_patches_complete(ley_assets *assets, ley_dat_kind file, uint32_t iteration,
                          const uint32_t *stale, size_t stale_count, ley_error *error);
/* After any number of iterations: has art and tables decoded again when they are next asked for. */
void ley_patches_take_effect(ley_assets *assets);
/* The latest to have been completed, or 0. */
uint32_t ley_patches_iteration(const ley_assets *assets, ley_dat_kind file);

typedef LEY_ARRAY(uint32_t) ley_record_ids;

/* How many of a landblock's records are stale. Their ids are appended to `ids`, unless NULL. */
size_t ley_patches_stale(const ley_assets *assets, uint32_t block, ley_record_ids *ids);

/* Each rises when what has been worked out from the DATs is out of date: the first for everything,
 * and the second for one landblock as well. */
uint32_t ley_assets_edition(const ley_assets *assets);
uint32_t ley_block_edition(const ley_assets *assets, uint32_t cell);
/* Rises whenever any landblock's edition may have. It takes no lock, so suits every frame. */
uint32_t ley_patches_revision(const ley_assets *assets);
