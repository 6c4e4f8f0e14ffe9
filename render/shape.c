#include "shape.h"

#include "view.h"

ley_shape_source ley_shape_of_gfxobj(const ley_gfxobj *gfxobj)
{
    return gfxobj ? (ley_shape_source){gfxobj->id, &gfxobj->geometry} : (ley_shape_source){0};
}

ley_shape_source ley_shape_of_room(uint32_t environment, const ley_cell_structure *structure)
{
    return (ley_shape_source){1u << 31 | structure->key << 16 | (environment & 0xFFFF),
                              &structure->geometry};
}

ley_shape_source ley_shape_of_stand_in(void)
{
#define CORNER(x, y, z, normal_z)                                                                  \
    {                                                                                              \
        .position = {{x, y, z}}, .normal = { {x, y, normal_z} }                                    \
    }
    static ley_vertex corners[] = {
        CORNER(0.35f, 0, 1.1f, 0),  CORNER(0, 0.45f, 1.1f, 0), CORNER(-0.35f, 0, 1.1f, 0),
        CORNER(0, -0.25f, 1.1f, 0), CORNER(0, 0, 1.7f, 1),     CORNER(0, 0, 0, -1),
    };
    static uint16_t fans[][6] = {{4, 0, 1, 2, 3, 0}, {5, 0, 3, 2, 1, 0}};
    static ley_polygon halves[] = {{.corner_count = 6, .vertices = fans[0]},
                                   {.corner_count = 6, .vertices = fans[1]}};
    static ley_bsp_node tree = {.tag = LEY_BSP_LEAF};
    static const ley_geometry gem = {.vertices = corners,
                                     .vertex_count = LEY_COUNT(corners),
                                     .polygons = halves,
                                     .polygon_count = LEY_COUNT(halves),
                                     .drawing_tree = &tree};
    return (ley_shape_source){0, &gem};
}

static void load(void *resource)
{
    ley_shape *shape = resource;
    ley_mesh *mesh = &shape->mesh;
    *mesh = ley_mesh_load(shape->resource.loader->assets, shape->resource.context,
                          &shape->resource.scratch);
    mesh->groups = ley_arena_copy(&shape->resource.arena, mesh->groups,
                                  mesh->group_count * sizeof *mesh->groups);
    ley_box box = {0};
    for (uint32_t i = 0; i < mesh->vertex_count; i++)
        ley_box_add(&box, mesh->vertices[i].position);
    shape->bounds = ley_box_sphere(box);
}

static size_t upload(void *resource)
{
    ley_shape *shape = resource;
    shape->lot = ley_depot_store(&shape->resource.loader->depot, &shape->mesh);
    return ley_lot_size(shape->lot);
}

static void unload(void *resource)
{
    ley_shape *shape = resource;
    ley_depot_free(&shape->resource.loader->depot, shape->lot);
}

ley_shape *ley_shape_share(ley_loader *loader, ley_shape_source source)
{
    static const ley_resource_kind kind = {sizeof(ley_shape), load, upload, .unload = unload};
    return ley_resource_share(loader, &kind, source.key, (void *)source.geometry);
}
