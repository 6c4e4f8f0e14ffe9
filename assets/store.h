/* The inside of a ley_assets, which assets.c and block.c share. */
#pragma once

#include <leyline/assets.h>
#include <leyline/map.h>

#include <pthread.h>

struct ley_assets {
    ley_dat *files[LEY_DAT_KINDS];
    ley_iteration iterations[LEY_DAT_KINDS];
    const ley_region *region;
    ley_arena arena; /* holds the two above */

    /* Guards the maps, and is never held while loading: two threads may then load the same thing,
     * and the later one throws its copy away. */
    pthread_mutex_t lock;
    ley_map records[UINT8_MAX + 1]; /* by the type asked for, then by id */
    ley_map blocks;
};
