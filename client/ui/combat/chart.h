/* The land seen from above, in square tiles that are painted from the DATs a little each frame. So
 * the size of the world bears on how soon a view is whole, and never on how long a frame takes. */
#pragma once

#include <leyline/canvas.h>
#include <leyline/map.h>

enum {
    LEY_CHART_TILE = 128, /* pixels along a side */
    LEY_CHART_ZOOMS = 7,  /* at zoom z, a tile is 2^z landblocks across */
};

/* All zero is empty. */
typedef struct {
    ley_map tiles;
    int effort_left;
} ley_chart;

void ley_chart_free(ley_chart *chart);
/* Grants one frame's effort, and lets old tiles go if there are far more than are `showing`. */
void ley_chart_begin_frame(ley_chart *chart, size_t showing);
/* Tiles count from the world's south-west corner. False until it is wholly painted, or if it has no
 * land. The picture lasts until the next frame. */
bool ley_chart_tile(ley_chart *chart, ley_assets *assets, int zoom, int east, int north,
                    ley_picture *picture);
