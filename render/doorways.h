/* The land has no holes, so it runs through every cellar and over some floors, and a tree can stand
 * half inside a house. Once the outdoors is drawn, this erases its depth wherever it lies inside a
 * room, and the room is drawn over it.
 *
 * A pixel is inside if the line of sight has entered more rooms than it has left, which the stencil
 * counts. A line that went through a wall is counted wrongly, but shows the wall. */
#pragma once

#include "rooms.h"

typedef struct {
    GLuint program, eraser;
    ley_stream stream;
    bool indoors;             /* the camera is */
    LEY_ARRAY(vec3s) corners; /* of triangles that face outdoors */
} ley_doorways;

bool ley_doorways_init(ley_doorways *doorways, ley_error *error);
void ley_doorways_free(ley_doorways *doorways);

/* An entrance or a way out, of the landblock at `corner`. */
void ley_doorways_add(ley_doorways *doorways, const ley_view *view, const ley_opening *opening,
                      vec3s corner);
void ley_doorways_erase(const ley_doorways *doorways, ley_tally *tally);
