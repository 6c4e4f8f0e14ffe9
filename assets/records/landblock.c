#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_landblock *land = record;
    ley_dat_bool(c, "has_info", &land->has_info);
    for (int i = 0; i < LEY_LAND_VERTICES; i++)
        ley_hex16(c, "word", &land->words[i]);
    for (int i = 0; i < LEY_LAND_VERTICES; i++)
        ley_u8(c, "height", &land->heights[i]);
    ley_align(c);
}

const ley_record_type ley_landblock_type = {"LandBlock", sizeof(ley_landblock), layout};
