#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_palette_set *set = record;
    DAT_VALUES(c, ley_dat_count, "palettes", set->palettes, set->palette_count, ley_dat_reference);
}

const ley_record_type ley_palette_set_type = {"PaletteSet", sizeof(ley_palette_set), layout};

uint32_t ley_palette_set_pick(const ley_palette_set *set, double shade)
{
    if (!set || !set->palette_count || !(shade >= 0 && shade <= 1))
        return 0;
    const double short_of_the_end = set->palette_count - 0.000001;
    return set->palettes[(uint32_t)(short_of_the_end * shade)];
}
