#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_palette *palette = record;
    DAT_VALUES(c, ley_dat_count, "colors", palette->colors, palette->color_count, ley_hex32);
}

const ley_record_type ley_palette_type = {"Palette", sizeof(ley_palette), layout};
