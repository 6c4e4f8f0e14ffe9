#include "looks.h"
#include "subjects.h"

static const struct {
    uint32_t first, count; /* in the palette */
    uint32_t swatches[SWATCHES];
} dyes[DYES] = {
    /* clang-format off */
    [SKIN]     = {0, 192,  {0xE8B48C, 0xF2C8A8, 0xC8905E, 0x8E5C3A, 0xDCA478, 0x6C4430, 0xEEBC9A, 0xB07848}},
    [HAIR]     = {192, 64, {0x5C3A1E, 0xC8702C, 0x24201E, 0xD8B45C, 0x38281E, 0xB8B4AC, 0x8A3C20, 0x7A5A34}},
    [EYES]     = {256, 64, {0x3C6EA8, 0x3E7A44, 0x4A2E18, 0x6A7680, 0x6A4A22, 0x2C2018, 0x4A8E96, 0x5E6A2C}},
    [TUNIC]    = {320, 64, {0x2F62B0, 0xB8382E, 0xE0B038, 0x7A48A0, 0xE8E0CC, 0x1F8C88, 0x3E6E34, 0x4A4448}},
    [TROUSERS] = {384, 64, {0x5E5648, 0x3A3E4C, 0x5A4630, 0x4A5A44, 0x2E4668, 0x6E3028, 0x6A6048, 0x2E2C2C}},
    [BOOTS]    = {448, 64, {0x6A4226, 0x342820, 0x8A5A2E, 0x4A3426, 0x7A4A30, 0x5A3A22, 0x4E3C24, 0x5C2820}},
    [TRIM]     = {512, 64, {0}},
    [ROBE]     = {576, 64, {0x28449C, 0x9C2030, 0xC89028, 0x5C2C94, 0xE8E4DC, 0x18706C, 0x386030, 0x302C38}},
    [HAT]      = {640, 64, {0x28449C, 0x9C2030, 0xD8B860, 0x5C2C94, 0xE8E4DC, 0x18706C, 0x386030, 0x302C38}},
    [METAL]    = {704, 64, {0xA8B0C0, 0xB86848, 0xE0B038, 0x8878B8, 0xE0E4E8, 0x58A098, 0x788860, 0x484850}},
    /* clang-format on */
};

float ley_demo_ink(dye d, float shade)
{
    return (float)dyes[d].first + glm_clamp_zo(shade) * (float)(dyes[d].count - 1);
}

ley_demo_look ley_demo_look_of(uint32_t number)
{
    /* The first eight are the swatches as they stand; later ones mix them. */
    ley_demo_look look = {.palette = PALETTE_HUMAN};
    for (uint32_t d = 0; d < LEY_DEMO_DYES; d++) {
        uint32_t swatch = (number + number / SWATCHES * (d + 1)) % SWATCHES;
        look.dyes[d] = (ley_demo_dye){swatch_palette(swatch), dyes[d].first, dyes[d].count};
    }
    return look;
}

uint32_t ley_demo_ink_colour(uint32_t index, const uint32_t swatches[DYES])
{
    static const ramp trim = {0x14100E, 0x7A5A24, 0xE0B850, 0xF4E4B0, 0xFAFAF6};
    for (dye d = 0; d < DYES; d++) {
        if (index >= dyes[d].first + dyes[d].count)
            continue;
        const ramp shades = {0x280A0A, dyes[d].swatches[swatches[d]], 0xFFF8EC};
        float shade = (float)(index - dyes[d].first) / (float)(dyes[d].count - 1);
        /* Shadows stop short of black, and highlights well short of white. */
        float eased = shade < 0.5f ? 0.1f + 0.8f * shade : 0.3f + 0.4f * shade;
        return d == TRIM ? ley_kit_colour(trim, shade) : ley_kit_colour(shades, eased);
    }
    return 0xFF000000u;
}

uint32_t ley_demo_make_palette(workshop *shop, uint32_t id, const uint32_t swatches[DYES])
{
    uint32_t colours[LEY_PALETTE_SIZE];
    for (uint32_t i = 0; i < LEY_PALETTE_SIZE; i++)
        colours[i] = ley_demo_ink_colour(i, swatches);
    return ley_kit_add(shop,
                       &(ley_palette){id ? id : ley_kit_id(shop, LEY_ID_PALETTE), ALL(colours)});
}

void ley_demo_make_garment(workshop *shop, uint32_t id, dye d, glyph shape,
                           ley_clothing_part *parts, uint32_t part_count)
{
    ley_color_range range = {dyes[d].first, dyes[d].count};
    ley_clothing_dye dyeings[SWATCHES];
    ley_clothing_color colours[SWATCHES];
    for (uint32_t i = 0; i < SWATCHES; i++) {
        dyeings[i] = (ley_clothing_dye){&range, 1, swatch_palette_set(i)};
        uint32_t icon = ICON_ID(shape, ley_demo_hue_like(dyes[d].swatches[i]), HUE_NONE);
        colours[i] =
            (ley_clothing_color){swatch_template(i), ley_demo_icon(shop, icon), &dyeings[i], 1};
    }
    ley_kit_add(shop, &(ley_clothing_table){id, &(ley_clothing_fit){SETUP_HUMAN, parts, part_count},
                                            1, ALL(colours)});
}

void ley_demo_make_wardrobe(workshop *shop)
{
    ley_demo_make_palette(shop, PALETTE_HUMAN, (uint32_t[DYES]){0});
    uint32_t palettes[SWATCHES];
    for (uint32_t i = 0; i < SWATCHES; i++) {
        palettes[i] = ley_demo_make_palette(shop, swatch_palette(i),
                                            (uint32_t[DYES]){i, i, i, i, i, i, i, i, i, i});
        ley_kit_add(shop, &(ley_palette_set){swatch_palette_set(i), &palettes[i], 1});
    }
    /* These clothes are part of the model, so they only dye it. */
    ley_demo_make_garment(shop, CLOTHING_TUNIC, TUNIC, GLYPH_TUNIC, NULL, 0);
    ley_demo_make_garment(shop, CLOTHING_TROUSERS, TROUSERS, GLYPH_TROUSERS, NULL, 0);
    ley_demo_make_garment(shop, CLOTHING_BOOTS, BOOTS, GLYPH_BOOT, NULL, 0);
}
