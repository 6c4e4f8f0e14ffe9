/* The polygons and BSP trees that models and rooms are made of. See records.h for what holds for
 * all records. */
#pragma once

#include <leyline/position.h>

/* The points p with dot(normal, p) + d = 0. The positive side is the one `normal` points to. */
typedef struct {
    vec3s normal;
    float d;
} ley_plane;

/* Negative behind the plane. */
static inline float ley_plane_distance(ley_plane plane, vec3s point)
{
    return glms_vec3_dot(plane.normal, point) + plane.d;
}

/* The plane of a polygon whose corners run counter-clockwise seen from the positive side, as retail
 * works it out. The normal is 0 if the polygon has no area. */
ley_plane ley_plane_through(const vec3s *corners, uint32_t count);

typedef struct {
    vec3s center;
    float radius;
} ley_sphere;

/* The smallest sphere around both. One with no radius counts for nothing. */
ley_sphere ley_sphere_enclose(ley_sphere a, ley_sphere b);

typedef struct {
    float u, v; /* v = 0 is an image's first row, its top */
} ley_uv;

typedef struct {
    vec3s position;
    vec3s normal; /* can be 0 */
    ley_uv *uvs;
    uint32_t uv_count;
} ley_vertex;

enum {
    LEY_SIDES_FRONT = 0,
    LEY_SIDES_SAME = 1,     /* the back looks like the front */
    LEY_SIDES_SEPARATE = 2, /* the back has a surface and UVs of its own */
};

/* Any stippling at all makes the polygon's front surface repeat instead of clamping. */
enum {
    LEY_STIPPLING_REPEAT = 1,
    LEY_STIPPLING_NO_FRONT_UVS = 4,
    LEY_STIPPLING_NO_BACK_UVS = 8,
};

/* A fan of corners, counter-clockwise seen from the front. */
typedef struct {
    uint32_t corner_count; /* 3 to 255 */
    uint16_t *vertices;    /* per corner, an index into the geometry's vertices */
    /* Per corner, an index into that vertex's UVs, which may be too few. NULL is all 0. */
    uint8_t *front_uvs, *back_uvs;
    int16_t front_surface, back_surface; /* slots in the owner's surfaces; not checked */
    uint32_t sides;
    uint8_t stippling;
    /* Decoding fills these, and writing ignores them. */
    uint16_t key; /* what the file calls it */
    ley_plane plane;
} ley_polygon;

/* A node's tag says which children are stored. Retail has further tags, which have none. */
enum {
    LEY_BSP_LEAF = 0x4C454146,        /* "LEAF" */
    LEY_BSP_PORTAL = 0x504F5254,      /* "PORT": both children, and doorways */
    LEY_BSP_BOTH = 0x42506E4E,        /* "BPnN" */
    LEY_BSP_BOTH_IN = 0x4250494E,     /* "BPIN": "IN" nodes have polygons in their plane */
    LEY_BSP_POSITIVE = 0x42506E6E,    /* "BPnn" */
    LEY_BSP_POSITIVE_IN = 0x4250496E, /* "BPIn" */
    LEY_BSP_NEGATIVE = 0x42706E4E,    /* "BpnN" */
    LEY_BSP_NEGATIVE_IN = 0x4270494E, /* "BpIN" */
    LEY_BSP_POLYGONS = 0x42504F4C,    /* "BPOL": no children */
};

#define LEY_BSP_MAX_DEPTH 512 /* so recursion over a decoded tree is safe; retail reaches 193 */

typedef struct {
    uint16_t polygon;
    uint16_t portal; /* index into the building's doorways or the cell's portals; not checked */
} ley_bsp_portal;

/* There are three kinds of tree, and each stores only some of the fields:
 *
 *              inner node                           leaf
 *     cell     plane                                leaf_index
 *     physics  plane, bounds                        leaf_index, solid, bounds, polygons
 *     drawing  plane, bounds, polygons, portals     leaf_index
 */
typedef struct ley_bsp_node {
    uint32_t tag;
    ley_plane plane;
    struct ley_bsp_node *positive, *negative; /* either can be NULL in any kind of tree */
    ley_sphere bounds;                        /* garbage in a leaf with no polygons */
    uint32_t leaf_index;
    bool solid;
    uint16_t *polygons; /* indices into the polygons that the tree belongs to */
    uint32_t polygon_count;
    ley_bsp_portal *portals;
    uint32_t portal_count;
} ley_bsp_node;

/* What is drawn and what is solid share vertices but not polygons. Files name vertices and polygons
 * by keys; decoding turns every key into an index. */
typedef struct {
    ley_vertex *vertices;
    uint32_t vertex_count;
    ley_polygon *polygons;
    uint32_t polygon_count;
    ley_bsp_node *drawing_tree; /* NULL: nothing is drawn */
    ley_polygon *physics_polygons;
    uint32_t physics_polygon_count;
    ley_bsp_node *physics_tree; /* NULL: nothing is solid */
    uint64_t name; /* from ley_assets: the record's id << 32, and which of its geometries */
} ley_geometry;
