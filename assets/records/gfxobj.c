#include "geometry.h"

enum { HAS_PHYSICS = 1, HAS_DRAWING = 2, HAS_DEGRADE_TABLE = 8 };

static void layout(ley_codec *c, void *record)
{
    ley_gfxobj *model = record;
    ley_geometry *geometry = &model->geometry;
    ley_geometry_codec g = {.c = c, .geometry = geometry};

    uint32_t flags = (geometry->physics_tree ? HAS_PHYSICS : 0u) |
                     (geometry->drawing_tree ? HAS_DRAWING : 0u) |
                     (model->degrade_table ? HAS_DEGRADE_TABLE : 0u);
    ley_hex32(c, "flags", &flags);
    DAT_VALUES(c, ley_dat_packed_count, "surfaces", model->surfaces, model->surface_count,
               ley_dat_reference);
    ley_dat_vertices(&g);
    if (flags & HAS_PHYSICS) {
        ley_dat_packed_count(c, NULL, &geometry->physics_polygon_count);
        ley_dat_physics_polygons(&g);
        ley_dat_tree(&g, LEY_TREE_PHYSICS, &geometry->physics_tree);
    }
    ley_dat_vec3(c, "sort_center", &model->sort_center);
    if (flags & HAS_DRAWING) {
        ley_dat_packed_count(c, NULL, &geometry->polygon_count);
        ley_dat_polygons(&g);
        ley_dat_tree(&g, LEY_TREE_DRAWING, &geometry->drawing_tree);
    }
    if (flags & HAS_DEGRADE_TABLE)
        ley_dat_reference(c, "degrade_table", &model->degrade_table);
    ley_geometry_codec_free(&g);
}

const ley_record_type ley_gfxobj_type = {"GfxObj", sizeof(ley_gfxobj), layout};
