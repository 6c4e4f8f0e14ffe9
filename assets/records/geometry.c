#include "geometry.h"

enum { VERTEX_FORMAT = 1, MIN_CORNERS = 3 };

ley_plane ley_plane_through(const vec3s *corners, uint32_t count)
{
    vec3s normal = {0};
    for (uint32_t i = 2; i < count; i++)
        normal = glms_vec3_add(normal, glms_vec3_cross(glms_vec3_sub(corners[i - 1], corners[0]),
                                                       glms_vec3_sub(corners[i], corners[0])));
    normal = glms_vec3_normalize(normal);
    float sum = 0;
    for (uint32_t i = 0; i < count; i++)
        sum += glms_vec3_dot(normal, corners[i]);
    return (ley_plane){normal, -sum / (float)count};
}

ley_sphere ley_sphere_enclose(ley_sphere a, ley_sphere b)
{
    float apart = glms_vec3_distance(a.center, b.center);
    if (b.radius <= 0 || apart + b.radius <= a.radius)
        return a;
    if (a.radius <= 0 || apart + a.radius <= b.radius)
        return b;
    float radius = (apart + a.radius + b.radius) / 2;
    return (ley_sphere){glms_vec3_lerp(a.center, b.center, (radius - a.radius) / apart), radius};
}

/* Passes the key of a list's next item. */
static inline uint16_t next_key(ley_codec *c, ley_dat_keys *keys)
{
    if (keys->count > UINT16_MAX)
        ley_codec_fail(c, "key", "a list is impossibly long");
    uint16_t index = (uint16_t)keys->count++, key = index;
    ley_u16(c, "key", &key);
    if (key != index)
        ley_map_put(&keys->exceptions, key, ley_arena_copy(c->arena, &index, sizeof index));
    return key;
}

void ley_dat_look_up(ley_codec *c, const char *name, const ley_dat_keys *keys, uint16_t *index)
{
    const uint16_t *exception = ley_map_get(&keys->exceptions, *index);
    if (exception)
        *index = *exception;
    else if (*index >= keys->count)
        ley_codec_fail(c, name, "an index is out of range");
}

void ley_geometry_codec_free(ley_geometry_codec *g)
{
    ley_map_free(&g->vertices.exceptions);
    ley_map_free(&g->polygons.exceptions);
    ley_map_free(&g->physics_polygons.exceptions);
}

static void uv_layout(ley_codec *c, ley_uv *uv)
{
    ley_dat_float(c, "u", &uv->u);
    ley_dat_float(c, "v", &uv->v);
}

static void vertex_layout(ley_geometry_codec *g, ley_vertex *vertex)
{
    ley_codec *c = g->c;
    next_key(c, &g->vertices);
    ley_dat_u16(c, NULL, &vertex->uv_count);
    ley_dat_vec3(c, "position", &vertex->position);
    ley_dat_vec3(c, "normal", &vertex->normal);
    LEY_LIST(c, "uvs", vertex->uvs, vertex->uv_count, uv_layout);
}

void ley_dat_vertices(ley_geometry_codec *g)
{
    ley_codec *c = g->c;
    ley_geometry *geometry = g->geometry;
    uint32_t format = VERTEX_FORMAT;
    ley_u32(c, "vertex_format", &format);
    if (format != VERTEX_FORMAT)
        ley_codec_fail(c, "vertex_format", "the format is unknown");
    ley_dat_count(c, NULL, &geometry->vertex_count);
    LEY_LIST_DO(c, "vertices", geometry->vertices, geometry->vertex_count,
                vertex_layout(g, &geometry->vertices[i_]));
}

static inline void uv_indices_layout(ley_codec *c, const char *name, uint8_t **indices,
                                     uint32_t count)
{
    DAT_FLAT_DO(c, name, *indices, count,
                ley_u8(c, name, *indices ? &(*indices)[i_] : &(uint8_t){0}));
}

static ley_plane polygon_plane(const ley_geometry *geometry, const ley_polygon *polygon)
{
    vec3s corners[UINT8_MAX];
    for (uint32_t i = 0; i < polygon->corner_count; i++)
        corners[i] = geometry->vertices[polygon->vertices[i]].position;
    ley_plane plane = ley_plane_through(corners, polygon->corner_count);
    return isfinite(plane.d) ? plane : (ley_plane){0}; /* huge corners overflow */
}

static void polygon_layout(ley_geometry_codec *g, ley_dat_keys *keys, ley_polygon *polygon)
{
    ley_codec *c = g->c;
    uint16_t key = next_key(c, keys);
    ley_dat_u8(c, NULL, &polygon->corner_count);
    if (polygon->corner_count < MIN_CORNERS)
        ley_codec_fail(c, NULL, "a polygon has fewer than three corners");
    ley_u8(c, "stippling", &polygon->stippling);
    ley_u32(c, "sides", &polygon->sides);
    ley_i16(c, "front_surface", &polygon->front_surface);
    ley_i16(c, "back_surface", &polygon->back_surface);
    LEY_LIST_DO(c, "vertices", polygon->vertices, polygon->corner_count,
                ley_dat_index(c, "vertex", &g->vertices, &polygon->vertices[i_]));
    if (!(polygon->stippling & LEY_STIPPLING_NO_FRONT_UVS))
        uv_indices_layout(c, "front_uvs", &polygon->front_uvs, polygon->corner_count);
    if (polygon->sides == LEY_SIDES_SEPARATE && !(polygon->stippling & LEY_STIPPLING_NO_BACK_UVS))
        uv_indices_layout(c, "back_uvs", &polygon->back_uvs, polygon->corner_count);

    if (ley_reading(c) && ley_codec_ok(c)) {
        polygon->key = key;
        polygon->plane = polygon_plane(g->geometry, polygon);
    }
}

void ley_dat_polygons(ley_geometry_codec *g)
{
    ley_geometry *geometry = g->geometry;
    LEY_LIST_DO(g->c, "polygons", geometry->polygons, geometry->polygon_count,
                polygon_layout(g, &g->polygons, &geometry->polygons[i_]));
}

void ley_dat_physics_polygons(ley_geometry_codec *g)
{
    ley_geometry *geometry = g->geometry;
    LEY_LIST_DO(g->c, "physics_polygons", geometry->physics_polygons,
                geometry->physics_polygon_count,
                polygon_layout(g, &g->physics_polygons, &geometry->physics_polygons[i_]));
}
