#include "layout.h"

static void signed_byte(ley_codec *c, const char *name, int32_t *value)
{
    uint8_t stored = (uint8_t)*value;
    ley_u8(c, NULL, &stored);
    int32_t widened = stored > INT8_MAX ? stored - 0x100 : stored;
    if (ley_reading(c))
        *value = widened;
    else if (*value != widened)
        ley_codec_fail(c, name, "the value does not fit its field");
    LEY_SHOW(c, LEY_FIELD_SIGNED, name, 1, .integer = widened);
}

static void glyph_layout(ley_codec *c, ley_font_glyph *glyph)
{
    ley_dat_u16(c, "key", &glyph->key);
    ley_u16(c, "x", &glyph->x);
    ley_u16(c, "y", &glyph->y);
    ley_u8(c, "width", &glyph->width);
    ley_u8(c, "height", &glyph->height);
    signed_byte(c, "left", &glyph->left);
    signed_byte(c, "right", &glyph->right);
    signed_byte(c, "top", &glyph->top);
}

static void layout(ley_codec *c, void *record)
{
    ley_font *font = record;
    ley_u32(c, "height", &font->height);
    ley_u32(c, "width", &font->width);
    DAT_LIST(c, ley_dat_count, "glyphs", font->glyphs, font->glyph_count, glyph_layout);
    ley_u32(c, "border_x", &font->border_x);
    ley_u32(c, "border_y", &font->border_y);
    ley_u32(c, "baseline", &font->baseline);
    ley_dat_reference(c, "atlas", &font->atlas);
    ley_dat_reference(c, "outline_atlas", &font->outline_atlas);
}

const ley_record_type ley_font_type = {"Font", sizeof(ley_font), layout};
