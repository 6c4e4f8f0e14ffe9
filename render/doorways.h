/* The land has no holes, so it runs through every cellar and over some floors. Once it is drawn,
 * this erases its depth wherever it lies inside a room, and the room is drawn over it.
 *
 * A pixel's land is inside if the line of sight has entered more rooms than it has left, which the
 * stencil counts. A line that went through a wall is counted wrongly, but shows the wall. */
#pragma once

#include "gl.h"
#include "view.h"

#include <leyline/block.h>

typedef struct {
    GLuint program, eraser;
    ley_stream stream;
    LEY_ARRAY(vec3s) corners; /* of triangles that face outdoors */
} ley_doorways;

/* What the stencil must be cleared to. */
enum { LEY_STENCIL_OUTDOORS = 128, LEY_STENCIL_INDOORS };

bool ley_doorways_init(ley_doorways *doorways, ley_error *error);
void ley_doorways_free(ley_doorways *doorways);

/* Adds the room's ways outside. */
void ley_doorways_add(ley_doorways *doorways, const ley_view *view, const ley_block_cell *room,
                      ley_frame frame);
void ley_doorways_erase_land(const ley_doorways *doorways, ley_tally *tally);
