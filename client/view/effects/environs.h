/* The landblocks around the camera, and those of their statics that move, burn or smoke. */
#pragma once

#include "effects/show.h"

#include <leyline/workers.h>

typedef struct {
    ley_workers *loader;
    bool is_live;
    LEY_ARRAY(struct ley_tract *) tracts;
    LEY_ARRAY(ley_scene_static) statics;
} ley_environs;

/* Unless they are live, a frame waits for its landblocks and for all their statics to start. */
ley_environs ley_environs_make(bool is_live);
void ley_environs_free(ley_environs *environs);

/* Follows the scene's camera, and fills in its statics. */
void ley_environs_perform(ley_environs *environs, ley_show *show, ley_scene *scene);
/* Ends whatever the statics were doing. */
void ley_environs_rest(ley_environs *environs);

/* NULL unless it is near the camera and has loaded. */
const ley_block *ley_environs_block(const ley_environs *environs, uint32_t cell);
/* Whether the land can be seen or heard from a cell. */
bool ley_environs_are_open(const ley_environs *environs, uint32_t cell);
