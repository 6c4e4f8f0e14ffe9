#include "geometry.h"

static void structure_layout(ley_codec *c, ley_cell_structure *structure)
{
    ley_geometry *geometry = &structure->geometry;
    ley_geometry_codec g = {.c = c, .geometry = geometry};

    ley_u32(c, "key", &structure->key);
    ley_dat_count(c, NULL, &geometry->polygon_count);
    ley_dat_count(c, NULL, &geometry->physics_polygon_count);
    ley_dat_count(c, NULL, &structure->portal_polygon_count);
    ley_dat_vertices(&g);
    ley_dat_polygons(&g);
    LEY_LIST_DO(c, "portal_polygons", structure->portal_polygons, structure->portal_polygon_count,
                ley_dat_index(c, "portal_polygon", &g.polygons, &structure->portal_polygons[i_]));
    ley_align(c);
    ley_dat_tree(&g, LEY_TREE_CELL, &structure->cell_tree);
    ley_dat_physics_polygons(&g);
    ley_dat_tree(&g, LEY_TREE_PHYSICS, &geometry->physics_tree);
    bool drawn = geometry->drawing_tree;
    ley_dat_bool(c, NULL, &drawn);
    if (drawn)
        ley_dat_tree(&g, LEY_TREE_DRAWING, &geometry->drawing_tree);
    ley_align(c);
    ley_geometry_codec_free(&g);
}

static void layout(ley_codec *c, void *record)
{
    ley_environment *environment = record;
    DAT_LIST(c, ley_dat_count, "structures", environment->structures, environment->structure_count,
             structure_layout);
}

const ley_record_type ley_environment_type = {"Environment", sizeof(ley_environment), layout};

const ley_cell_structure *ley_environment_structure(const ley_environment *environment,
                                                    uint32_t key)
{
    return DAT_FIND(environment->structures, environment->structure_count, key);
}
