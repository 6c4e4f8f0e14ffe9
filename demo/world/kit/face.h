/* Convex polygons, and the trees that sort them. */
#pragma once

#include "kit/paint.h"

enum { FACE_CORNERS = 12 };

/* What a face is for. */
enum {
    DRAWN = 1,
    SOLID = 2,
    TWO_SIDED = 4,
    DOORWAY = 8, /* leads to another cell; numbered in the order made */
    GUIDE = 16,  /* tells the physics tree where solid ends, but stops nothing */
};

/* Counter-clockwise seen from the front. */
typedef struct {
    vec3s points[FACE_CORNERS];
    uint32_t count;
} outline;

typedef struct {
    outline outline;
    vec3s normals[FACE_CORNERS];
    ley_uv uvs[FACE_CORNERS];
    const paint *paint;
    unsigned role;
} face;

ley_plane ley_kit_plane(const outline *o);
outline ley_kit_reversed(const outline *o);
outline ley_kit_moved(const outline *o, vec3s by);
bool ley_kit_lies_in(const outline *o, ley_plane plane);
/* A side that gets nothing has a count of 0, and an outline in the plane goes behind. `front` or
 * `back` may be `o`. */
void ley_kit_split(const outline *o, ley_plane plane, outline *front, outline *back);

/* A sphere around the faces that have one of these roles. */
ley_sphere ley_kit_bounds(const face *faces, size_t count, unsigned roles);

/* The tree of the SOLID faces, numbered in order; NULL if there are none. What they enclose may
 * touch but not overlap. */
ley_bsp_node *ley_kit_physics_tree(const face *faces, size_t count, ley_arena *arena);
/* The tree of the DRAWN faces, numbered in order. */
ley_bsp_node *ley_kit_drawing_tree(const face *faces, size_t count, ley_arena *arena);
/* The tree of the space in front of all these walls. */
ley_bsp_node *ley_kit_cell_tree(const outline *walls, size_t count, ley_arena *arena);
