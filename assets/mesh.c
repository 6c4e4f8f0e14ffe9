#include "pak/format.h"
#include "store.h"

#include <leyline/map.h>
#include <leyline/mesh.h>

/* One side of a polygon. */
typedef struct {
    const ley_polygon *polygon;
    const uint8_t *uvs;
    uint32_t slot;
    bool back;
} face;

typedef LEY_ARRAY(face) face_list;

static void add_face(face_list *faces, face side, uint32_t surface_count)
{
    if (side.slot < surface_count)
        LEY_PUSH(faces, side);
}

/* Faces of one slot keep their stored order, so that every build makes the same mesh. */
static int by_slot(const void *a, const void *b)
{
    const face *first = a, *second = b;
    if (first->slot != second->slot)
        return first->slot < second->slot ? -1 : 1;
    if (first->polygon != second->polygon)
        return first->polygon < second->polygon ? -1 : 1;
    return first->back - second->back;
}

static face_list sorted_faces(const ley_geometry *geometry, uint32_t surface_count)
{
    face_list faces = {0};
    for (uint32_t i = 0; geometry->drawing_tree && i < geometry->polygon_count; i++) {
        const ley_polygon *p = &geometry->polygons[i];
        uint32_t front = (uint32_t)p->front_surface, back = (uint32_t)p->back_surface;
        add_face(&faces, (face){p, p->front_uvs, front, false}, surface_count);
        if (p->sides == LEY_SIDES_SAME)
            add_face(&faces, (face){p, p->front_uvs, front, true}, surface_count);
        else if (p->sides == LEY_SIDES_SEPARATE)
            add_face(&faces, (face){p, p->back_uvs, back, true}, surface_count);
    }
    if (faces.count)
        qsort(faces.items, faces.count, sizeof *faces.items, by_slot);
    return faces;
}

typedef struct {
    const ley_geometry *geometry;
    ley_mesh mesh;
    ley_map made; /* the mesh's vertices, by stored vertex, UV index and side */
} builder;

static uint32_t corner_vertex(builder *b, const face *side, uint32_t corner)
{
    uint32_t index = side->polygon->vertices[corner], uv = side->uvs ? side->uvs[corner] : 0;
    uint32_t key = index << 9 | uv << 1 | side->back;
    ley_mesh_vertex *vertex = ley_map_get(&b->made, key);
    if (!vertex) {
        const ley_vertex *stored = &b->geometry->vertices[index];
        vertex = &b->mesh.vertices[b->mesh.vertex_count++];
        vertex->position = stored->position;
        vertex->normal = side->back ? glms_vec3_negate(stored->normal) : stored->normal;
        if (uv < stored->uv_count)
            vertex->uv = stored->uvs[uv];
        ley_map_put(&b->made, key, vertex);
    }
    return (uint32_t)(vertex - b->mesh.vertices);
}

static void add_fan(builder *b, const face *side)
{
    ley_mesh *mesh = &b->mesh;
    if (!mesh->group_count || mesh->groups[mesh->group_count - 1].slot != side->slot)
        mesh->groups[mesh->group_count++] =
            (ley_mesh_group){.slot = side->slot, .first_index = mesh->index_count};
    for (uint32_t i = 2; i < side->polygon->corner_count; i++) {
        mesh->indices[mesh->index_count++] = corner_vertex(b, side, 0);
        mesh->indices[mesh->index_count++] = corner_vertex(b, side, side->back ? i : i - 1);
        mesh->indices[mesh->index_count++] = corner_vertex(b, side, side->back ? i - 1 : i);
    }
    ley_mesh_group *group = &mesh->groups[mesh->group_count - 1];
    group->index_count = mesh->index_count - group->first_index;
    if (!side->back && side->polygon->stippling)
        group->repeats = true;
}

ley_mesh ley_mesh_build(const ley_geometry *geometry, uint32_t surface_count, ley_arena *arena)
{
    face_list faces = sorted_faces(geometry, surface_count);
    size_t corners = 0;
    LEY_EACH (side, &faces)
        corners += side->polygon->corner_count;

    builder b = {.geometry = geometry};
    b.mesh.vertices = LEY_ARENA_NEW(arena, ley_mesh_vertex, corners);
    b.mesh.indices = LEY_ARENA_NEW(arena, uint32_t, 3 * (corners - 2 * faces.count));
    b.mesh.groups = LEY_ARENA_NEW(arena, ley_mesh_group, surface_count);
    LEY_EACH (side, &faces)
        add_fan(&b, side);
    ley_map_free(&b.made);
    free(faces.items);
    return b.mesh;
}

ley_mesh ley_mesh_load(const ley_assets *assets, const ley_geometry *geometry, ley_arena *arena)
{
    ley_mesh mesh;
    return ley_pak_mesh(ley_assets_pak_for(assets, (uint32_t)(geometry->name >> 32)),
                        geometry->name, arena, &mesh)
               ? mesh
               : ley_mesh_build(geometry, LEY_MESH_SLOTS, arena);
}

void ley_land_vertices(const ley_terrain *terrain, ley_land_vertex vertices[LEY_LAND_VERTICES])
{
    vec3s sums[LEY_LAND_VERTICES] = {0};
    for (int i = 0; i < LEY_BLOCK_CELLS * LEY_BLOCK_CELLS * 2; i++) {
        int cell = i / 2;
        ley_land_triangle triangle =
            ley_terrain_triangle(terrain, cell / LEY_BLOCK_CELLS, cell % LEY_BLOCK_CELLS, i % 2);
        for (int corner = 0; corner < 3; corner++) {
            vec3s *sum = &sums[triangle.vertices[corner]];
            *sum = glms_vec3_add(*sum, triangle.plane.normal);
        }
    }
    for (int i = 0; i < LEY_LAND_VERTICES; i++)
        vertices[i] =
            (ley_land_vertex){ley_terrain_vertex(terrain, i), glms_vec3_normalize(sums[i])};
}
