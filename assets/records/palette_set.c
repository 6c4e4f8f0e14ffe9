#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_palette_set *set = record;
    DAT_VALUES(c, ley_dat_count, "palettes", set->palettes, set->palette_count, ley_hex32);
}

const ley_record_type ley_palette_set_type = {"PaletteSet", sizeof(ley_palette_set), layout};
