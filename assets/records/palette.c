#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_palette *palette = record;
    ley_dat_count(c, NULL, &palette->color_count);
    DAT_FLAT_DO(c, "colors", palette->colors, palette->color_count,
                ley_hex32(c, "colors", &palette->colors[i_]));
}

const ley_record_type ley_palette_type = {"Palette", sizeof(ley_palette), layout};
