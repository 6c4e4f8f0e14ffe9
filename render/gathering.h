/* All that one frame will draw, but for the land. */
#pragma once

#include "doorways.h"
#include "shadows.h"

typedef struct {
    const ley_scene *scene; /* only while it is being gathered */
    ley_view view;
    bool outdoors_shows;
    ley_view outdoors; /* if so, the view narrowed to the ways out */
    ley_batches batches;
    ley_draws *draws; /* what the batches become */
    ley_doorways doorways;
    ley_lamps lamps;
    ley_shadows shadows;
    uint32_t room_count;
} ley_gathering;
