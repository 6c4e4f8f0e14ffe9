/* Every mesh and palette on the graphics card, in one buffer, so that one draw can use any number
 * of them. The buffer grows as needed, and goes with the last of them. All zero is empty. */
#pragma once

#include "gl.h"

#include <leyline/mesh.h>

/* Part of the buffer, measured in vertices. */
typedef struct {
    uint32_t first, count;
} ley_lot;

static inline size_t ley_lot_size(ley_lot lot)
{
    return lot.count * sizeof(ley_mesh_vertex);
}

typedef struct {
    GLuint buffer;
    GLuint texture;          /* the buffer, read as colours */
    uint32_t size;           /* in vertices */
    LEY_ARRAY(ley_lot) gaps; /* in order; no two touch */
} ley_depot;

/* Uploads a mesh's vertices and, after them, its indices. */
ley_lot ley_depot_store(ley_depot *depot, const ley_mesh *mesh);
ley_lot ley_depot_store_palette(ley_depot *depot, const uint32_t colours[LEY_PALETTE_SIZE]);
void ley_depot_free(ley_depot *depot, ley_lot lot);

/* The triangles of one group of a stored mesh, as OpenGL wants to be told of them. */
typedef struct {
    uint32_t first_index, index_count, first_vertex;
} ley_triangles;

ley_triangles ley_depot_triangles(ley_lot lot, const ley_mesh *mesh, const ley_mesh_group *group);

/* Points attributes 0 to 2 of the bound vertex array, and its indices, at the buffer. */
void ley_depot_bind(const ley_depot *depot);
