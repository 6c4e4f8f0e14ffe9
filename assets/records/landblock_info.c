#include "layout.h"

static void doorway_layout(ley_codec *c, ley_doorway *doorway)
{
    ley_hex16(c, "flags", &doorway->flags);
    ley_hex16(c, "other_cell", &doorway->other_cell);
    ley_u16(c, "other_portal", &doorway->other_portal);
    DAT_VALUES(c, ley_dat_u16, "visible_cells", doorway->visible_cells, doorway->visible_cell_count,
               ley_hex16);
    ley_align(c);
}

static void building_layout(ley_codec *c, ley_building *building)
{
    ley_dat_reference(c, "model", &building->model);
    ley_dat_frame(c, &building->frame);
    ley_u32(c, "leaf_count", &building->leaf_count);
    DAT_LIST(c, ley_dat_count, "doorways", building->doorways, building->doorway_count,
             doorway_layout);
}

static void restriction_layout(ley_codec *c, ley_cell_restriction *restriction)
{
    ley_hex32(c, "cell", &restriction->cell);
    ley_hex32(c, "guid", &restriction->guid);
}

static void layout(ley_codec *c, void *record)
{
    ley_landblock_info *info = record;
    ley_u32(c, "cell_count", &info->cell_count);
    DAT_LIST(c, ley_dat_count, "statics", info->statics, info->static_count, ley_dat_static_object);
    ley_dat_u16(c, NULL, &info->building_count);
    uint16_t restricted = info->restriction_count > 0;
    ley_u16(c, NULL, &restricted);
    LEY_LIST(c, "buildings", info->buildings, info->building_count, building_layout);
    if (restricted & 1)
        DAT_LIST(c, ley_dat_table_count, "restrictions", info->restrictions,
                 info->restriction_count, restriction_layout);
}

const ley_record_type ley_landblock_info_type = {"LandBlockInfo", sizeof(ley_landblock_info),
                                                 layout};
