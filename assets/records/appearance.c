#include "layout.h"

enum { MARKER = 0x11, COLORS_PER_UNIT = 8 };

static void sub_palette_layout(ley_codec *c, ley_sub_palette *range)
{
    uint32_t first = range->first / COLORS_PER_UNIT;
    uint32_t count = range->count == LEY_PALETTE_SIZE ? 0 : range->count / COLORS_PER_UNIT;
    ley_dat_packed_reference(c, "palette", &range->palette, LEY_ID_PALETTE);
    ley_dat_u8(c, "first", &first);
    ley_dat_u8(c, "count", &count);
    if (ley_reading(c)) {
        range->first = first * COLORS_PER_UNIT;
        range->count = count ? count * COLORS_PER_UNIT : LEY_PALETTE_SIZE;
    }
}

static void texture_swap_layout(ley_codec *c, ley_texture_swap *swap)
{
    ley_u8(c, "part", &swap->part);
    ley_dat_packed_reference(c, "from", &swap->from, LEY_ID_SURFACE_TEXTURE);
    ley_dat_packed_reference(c, "to", &swap->to, LEY_ID_SURFACE_TEXTURE);
}

static void part_swap_layout(ley_codec *c, ley_part_swap *swap)
{
    ley_u8(c, "part", &swap->part);
    ley_dat_packed_reference(c, "gfxobj", &swap->gfxobj, LEY_ID_GFXOBJ);
}

void ley_dat_appearance(ley_codec *c, ley_appearance *appearance)
{
    ley_align(c);
    ley_u8(c, NULL, &(uint8_t){MARKER});
    ley_dat_u8(c, NULL, &appearance->sub_palette_count);
    ley_dat_u8(c, NULL, &appearance->texture_swap_count);
    ley_dat_u8(c, NULL, &appearance->part_swap_count);
    if (appearance->sub_palette_count)
        ley_dat_packed_reference(c, "base_palette", &appearance->base_palette, LEY_ID_PALETTE);
    LEY_LIST(c, "sub_palettes", appearance->sub_palettes, appearance->sub_palette_count,
             sub_palette_layout);
    LEY_LIST(c, "texture_swaps", appearance->texture_swaps, appearance->texture_swap_count,
             texture_swap_layout);
    LEY_LIST(c, "part_swaps", appearance->part_swaps, appearance->part_swap_count,
             part_swap_layout);
    ley_align(c);
}
