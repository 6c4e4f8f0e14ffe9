/* Records turned into what a graphics card takes. Nothing here calls OpenGL, so any thread may do
 * it. */
#pragma once

#include <leyline/terrain.h>

typedef struct {
    vec3s position;
    vec3s normal; /* as stored: it can be 0 */
    ley_uv uv;
} ley_mesh_vertex;

/* The triangles that share a surface. */
typedef struct {
    uint32_t slot; /* index into the owner's surfaces */
    bool repeats;  /* its texture does; otherwise it is clamped */
    uint32_t first_index, index_count;
} ley_mesh_group;

/* Triangles, counter-clockwise seen from the front. A polygon's back has triangles of its own, so
 * all can be drawn with back faces culled. */
typedef struct {
    ley_mesh_vertex *vertices;
    uint32_t vertex_count;
    uint32_t *indices;
    uint32_t index_count;
    ley_mesh_group *groups; /* by rising slot; none is empty */
    uint32_t group_count;
} ley_mesh;

/* The mesh of a GfxObj or a cell's structure, whose owner has `surface_count` surfaces. Faces with
 * any other slot are left out. In buildings and cells, the groups whose Surface is not
 * LEY_SURFACE_TEXTURED are doorways, which the caller must not draw. */
ley_mesh ley_mesh_build(const ley_geometry *geometry, uint32_t surface_count, ley_arena *arena);

#define LEY_MESH_SLOTS 256

/* The same for LEY_MESH_SLOTS surfaces, taken from the pak if it is there. */
ley_mesh ley_mesh_load(const ley_assets *assets, const ley_geometry *geometry, ley_arena *arena);

typedef struct {
    vec3s position;
    vec3s normal; /* of unit length: the mean of this landblock's triangles that meet here */
} ley_land_vertex;

/* By ley_land_index. ley_terrain_triangle says how to join them. */
void ley_land_vertices(const ley_terrain *terrain, ley_land_vertex vertices[LEY_LAND_VERTICES]);

#define LEY_PIXELS_MAX_SIDE 4096

/* Rows from the top. Either `rgba` or `indices` is set. */
typedef struct {
    uint32_t width, height; /* 1 to LEY_PIXELS_MAX_SIDE */
    uint8_t *rgba;          /* a format of one channel puts it in all four */
    uint16_t *indices;      /* into `palette`, or into an object's own colours; not checked */
    uint32_t palette;
} ley_pixels;

bool ley_pixels_decode(const ley_render_surface *image, ley_arena *arena, ley_pixels *pixels,
                       ley_error *error);
/* The id of a SurfaceTexture's best RenderSurface that the DATs have, or 0. A Surface's texture is
 * its `texture`, unless a ley_appearance swaps that. */
uint32_t ley_texture_image(ley_assets *assets, uint32_t texture);
/* Loads and decodes a RenderSurface, or takes it from the pak. False, and logged, if it is missing
 * or bad. */
bool ley_pixels_load(const ley_assets *assets, uint32_t image, ley_arena *arena,
                     ley_pixels *pixels);
