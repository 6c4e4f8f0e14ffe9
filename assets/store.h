/* The inside of a ley_assets, which the room's files share. */
#pragma once

#include <leyline/assets.h>
#include <leyline/map.h>
#include <leyline/patches.h>

#include <pthread.h>

typedef struct ley_patches ley_patches;

struct ley_assets {
    ley_dat *files[LEY_DAT_KINDS];
    ley_iteration iterations[LEY_DAT_KINDS];
    struct ley_pak *pak; /* optional */
    ley_patches *patches;
    const ley_region *_Atomic region;
    ley_arena arena; /* holds the iterations and the Region */

    /* Guards the maps, and is never held while loading: two threads may then load the same thing,
     * and the later one throws its copy away. */
    pthread_mutex_t lock;
    ley_map records[UINT8_MAX + 1]; /* by the type asked for, then by id */
    size_t absences;                /* cached, that there is no such record */
    ley_map blocks;
    LEY_ARRAY(void *) outdated; /* records that patches replaced, which others may still hold */
};

/* NULL if it has no solid geometry. */
const ley_geometry *ley_gfxobj_solid(const ley_gfxobj *model);
/* The pak, or NULL if there is none or a patch has replaced that record of the portal file. */
struct ley_pak *ley_assets_pak_for(const ley_assets *assets, uint32_t id);
/* Decodes every record again when it is next asked for. */
void ley_assets_start_afresh(ley_assets *assets);

/* patches.c */
ley_patches *ley_patches_create(void);
void ley_patches_destroy(ley_patches *patches);

bool ley_patches_has(const ley_assets *assets, ley_dat_kind file, uint32_t id);
/* Replaces `content` with a record that it has. */
bool ley_patches_read(const ley_assets *assets, ley_dat_kind file, uint32_t id, ley_buffer *content,
                      ley_error *error);
/* Appends the ids of the indoor cells that it has in a landblock, in no order. */
void ley_patches_cells(const ley_assets *assets, uint32_t block, ley_record_ids *ids);
