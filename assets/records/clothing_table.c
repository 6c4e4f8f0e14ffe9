#include "layout.h"

static void texture_layout(ley_codec *c, ley_clothing_texture *texture)
{
    ley_dat_reference(c, "from", &texture->from);
    ley_dat_reference(c, "to", &texture->to);
}

static void part_layout(ley_codec *c, ley_clothing_part *part)
{
    ley_u32(c, "part", &part->part);
    ley_dat_reference(c, "gfxobj", &part->gfxobj);
    DAT_LIST(c, ley_dat_count, "textures", part->textures, part->texture_count, texture_layout);
}

static void fit_layout(ley_codec *c, ley_clothing_fit *fit)
{
    ley_hex32(c, "key", &fit->key);
    DAT_LIST(c, ley_dat_count, "parts", fit->parts, fit->part_count, part_layout);
}

static void range_layout(ley_codec *c, ley_color_range *range)
{
    ley_u32(c, "first", &range->first);
    ley_u32(c, "count", &range->count);
}

static void dye_layout(ley_codec *c, ley_clothing_dye *dye)
{
    DAT_LIST(c, ley_dat_count, "ranges", dye->ranges, dye->range_count, range_layout);
    ley_dat_reference(c, "palette_set", &dye->palette_set);
}

static void color_layout(ley_codec *c, ley_clothing_color *color)
{
    ley_u32(c, "key", &color->key);
    ley_dat_reference(c, "icon", &color->icon);
    DAT_LIST(c, ley_dat_count, "dyes", color->dyes, color->dye_count, dye_layout);
}

static void layout(ley_codec *c, void *record)
{
    ley_clothing_table *table = record;
    DAT_LIST(c, ley_dat_table_count, "fits", table->fits, table->fit_count, fit_layout);
    DAT_LIST(c, ley_dat_table_count, "colors", table->colors, table->color_count, color_layout);
}

const ley_record_type ley_clothing_table_type = {"ClothingTable", sizeof(ley_clothing_table),
                                                 layout};
