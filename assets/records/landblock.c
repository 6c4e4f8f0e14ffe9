#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_landblock *land = record;
    ley_dat_bool(c, "has_info", &land->has_info);
    if (!ley_codec_copy(c, land->words, sizeof land->words))
        LEY_ITEMS_DO(c, "words", LEY_LAND_VERTICES, ley_hex16(c, "word", &land->words[i_]));
    if (!ley_codec_copy(c, land->heights, sizeof land->heights))
        LEY_ITEMS_DO(c, "heights", LEY_LAND_VERTICES, ley_u8(c, "height", &land->heights[i_]));
    ley_align(c);
}

const ley_record_type ley_landblock_type = {"LandBlock", sizeof(ley_landblock), layout};
