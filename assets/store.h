/* The inside of a ley_assets, which the room's files share. */
#pragma once

#include <leyline/assets.h>
#include <leyline/map.h>

#include <pthread.h>

struct ley_assets {
    ley_dat *files[LEY_DAT_KINDS];
    ley_iteration iterations[LEY_DAT_KINDS];
    struct ley_pak *pak; /* optional */
    const ley_region *region;
    ley_arena arena; /* holds the iterations and the Region */

    /* Guards the maps, and is never held while loading: two threads may then load the same thing,
     * and the later one throws its copy away. */
    pthread_mutex_t lock;
    ley_map records[UINT8_MAX + 1]; /* by the type asked for, then by id */
    ley_map blocks;
};

/* NULL if it has no solid geometry. */
const ley_geometry *ley_gfxobj_solid(const ley_gfxobj *model);
