/* Every stored pixel format, turned into RGBA or into 16-bit palette indices. */
#include "pak/format.h"
#include "store.h"

#include <leyline/mesh.h>

#include <stb_image.h>
#include <string.h>

typedef struct {
    uint8_t r, g, b, a;
} color;

/* `count` bytes as a little-endian number. */
static uint64_t bits_at(const uint8_t *bytes, size_t count)
{
    uint64_t bits = 0;
    memcpy(&bits, bytes, count);
    return bits;
}

/* Stretches a channel of 4 to 8 bits over a byte, so that the greatest value is 255. */
static uint8_t channel(uint64_t bits, int shift, int width)
{
    uint64_t value = bits >> shift & ((1u << width) - 1);
    return (uint8_t)(value << (8 - width) | value >> (2 * width - 8));
}

static color from_565(uint64_t bits)
{
    return (color){channel(bits, 11, 5), channel(bits, 5, 6), channel(bits, 0, 5), UINT8_MAX};
}

static color plain_pixel(uint32_t format, const uint8_t *p)
{
    switch (format) {
    case LEY_PIXELS_A8R8G8B8:
        return (color){p[2], p[1], p[0], p[3]};
    case LEY_PIXELS_R8G8B8:
        return (color){p[2], p[1], p[0], UINT8_MAX};
    case LEY_PIXELS_LANDSCAPE_RGB:
        return (color){p[0], p[1], p[2], UINT8_MAX};
    case LEY_PIXELS_R5G6B5:
        return from_565(bits_at(p, 2));
    case LEY_PIXELS_A4R4G4B4:
        return (color){channel(p[1], 0, 4), channel(p[0], 4, 4), channel(p[0], 0, 4),
                       channel(p[1], 4, 4)};
    default:
        return (color){p[0], p[0], p[0], p[0]};
    }
}

/* The value `step` of `steps` from `from` to `to`. */
static uint8_t between(uint8_t from, uint8_t to, int step, int steps)
{
    return (uint8_t)((from * (steps - step) + to * step) / steps);
}

static color mix(color from, color to, int step, int steps)
{
    return (color){between(from.r, to.r, step, steps), between(from.g, to.g, step, steps),
                   between(from.b, to.b, step, steps), UINT8_MAX};
}

/* A DXT block is 4 by 4 pixels: 8 bytes of alpha, except in DXT1, and then 8 of colour. */
enum { DXT_SIDE = 4, DXT_PIXELS = 16, DXT_HALF = 8 };

static void dxt_colors(const uint8_t *bytes, bool may_have_holes, color out[DXT_PIXELS])
{
    uint64_t first = bits_at(bytes, 2), second = bits_at(bytes + 2, 2),
             picks = bits_at(bytes + 4, 4);
    color from = from_565(first), to = from_565(second);
    color choices[4] = {from, to, mix(from, to, 1, 3), mix(from, to, 2, 3)};
    if (may_have_holes && first <= second) {
        choices[2] = mix(from, to, 1, 2);
        choices[3] = (color){0};
    }
    for (int i = 0; i < DXT_PIXELS; i++)
        out[i] = choices[picks >> 2 * i & 3];
}

static void dxt5_alphas(const uint8_t *bytes, color out[DXT_PIXELS])
{
    uint8_t choices[8] = {bytes[0], bytes[1], [6] = 0, [7] = UINT8_MAX};
    int steps = bytes[0] > bytes[1] ? 7 : 5;
    for (int step = 1; step < steps; step++)
        choices[step + 1] = between(bytes[0], bytes[1], step, steps);
    uint64_t picks = bits_at(bytes + 2, 6);
    for (int i = 0; i < DXT_PIXELS; i++)
        out[i].a = choices[picks >> 3 * i & 7];
}

static void dxt_block(uint32_t format, const uint8_t *bytes, color out[DXT_PIXELS])
{
    dxt_colors(format == LEY_PIXELS_DXT1 ? bytes : bytes + DXT_HALF, format == LEY_PIXELS_DXT1,
               out);
    if (format == LEY_PIXELS_DXT5)
        dxt5_alphas(bytes, out);
    for (int i = 0; format == LEY_PIXELS_DXT3 && i < DXT_PIXELS; i++)
        out[i].a = channel(bits_at(bytes, DXT_HALF), 4 * i, 4);
}

static void decode_dxt(const ley_render_surface *image, size_t block_size, color *out)
{
    const uint8_t *bytes = image->data.data;
    for (size_t top = 0; top < image->height; top += DXT_SIDE) {
        for (size_t left = 0; left < image->width; left += DXT_SIDE, bytes += block_size) {
            color block[DXT_PIXELS];
            dxt_block(image->format, bytes, block);
            for (size_t i = 0; i < DXT_PIXELS; i++) {
                size_t x = left + i % DXT_SIDE, y = top + i / DXT_SIDE;
                if (x < image->width && y < image->height)
                    out[y * image->width + x] = block[i];
            }
        }
    }
}

static bool size_is_sane(uint32_t width, uint32_t height, ley_error *error)
{
    return (width && height && width <= LEY_PIXELS_MAX_SIDE && height <= LEY_PIXELS_MAX_SIDE) ||
           ley_fail(error, "an image cannot be %u by %u pixels", width, height);
}

static bool decode_jpeg(ley_bytes file, ley_arena *arena, ley_pixels *pixels, ley_error *error)
{
    /* stb_image would take any of its formats, and each is more code for bad data to reach. */
    int width, height, size = (int)file.size;
    if (size < 2 || memcmp(file.data, "\xFF\xD8", 2) != 0 ||
        !stbi_info_from_memory(file.data, size, &width, &height, NULL))
        return ley_fail(error, "its data is not a JPEG file");
    if (!size_is_sane((uint32_t)width, (uint32_t)height, error))
        return false;
    uint8_t *rgba = stbi_load_from_memory(file.data, size, &width, &height, NULL, STBI_rgb_alpha);
    if (!rgba)
        return ley_fail(error, "its JPEG data is garbled");
    *pixels = (ley_pixels){.width = (uint32_t)width, .height = (uint32_t)height};
    pixels->rgba = ley_arena_copy(arena, rgba, sizeof(color) * pixels->width * pixels->height);
    stbi_image_free(rgba);
    return true;
}

/* The bytes of a pixel, or of a DXT block; 0 for an unknown format. */
static size_t unit_size(uint32_t format)
{
    switch (format) {
    case LEY_PIXELS_A8:
    case LEY_PIXELS_LANDSCAPE_ALPHA:
    case LEY_PIXELS_P8:
        return 1;
    case LEY_PIXELS_R5G6B5:
    case LEY_PIXELS_A4R4G4B4:
    case LEY_PIXELS_INDEX16:
        return 2;
    case LEY_PIXELS_R8G8B8:
    case LEY_PIXELS_LANDSCAPE_RGB:
        return 3;
    case LEY_PIXELS_A8R8G8B8:
        return 4;
    case LEY_PIXELS_DXT1:
        return 8;
    case LEY_PIXELS_DXT3:
    case LEY_PIXELS_DXT5:
        return 16;
    default:
        return 0;
    }
}

bool ley_pixels_decode(const ley_render_surface *image, ley_arena *arena, ley_pixels *pixels,
                       ley_error *error)
{
    if (image->format == LEY_PIXELS_JPEG)
        return decode_jpeg(image->data, arena, pixels, error);
    size_t unit = unit_size(image->format);
    if (!unit)
        return ley_fail(error, "pixel format %X is unknown", image->format);
    if (!size_is_sane(image->width, image->height, error))
        return false;
    size_t side = unit >= DXT_HALF ? DXT_SIDE : 1;
    size_t needed = (image->width + side - 1) / side * ((image->height + side - 1) / side) * unit;
    if (image->data.size < needed)
        return ley_fail(error, "its pixels take %zu bytes, but it has %zu", needed,
                        image->data.size);

    *pixels = (ley_pixels){.width = image->width, .height = image->height};
    size_t count = (size_t)image->width * image->height;
    if (image->format == LEY_PIXELS_P8 || image->format == LEY_PIXELS_INDEX16) {
        pixels->palette = image->palette;
        pixels->indices = LEY_ARENA_NEW(arena, uint16_t, count);
        if (image->format == LEY_PIXELS_INDEX16)
            memcpy(pixels->indices, image->data.data, needed);
        else
            for (size_t i = 0; i < count; i++)
                pixels->indices[i] = image->data.data[i];
        return true;
    }
    color *colors = LEY_ARENA_NEW(arena, color, count);
    pixels->rgba = (uint8_t *)colors;
    if (side == DXT_SIDE)
        decode_dxt(image, unit, colors);
    else
        for (size_t i = 0; i < count; i++)
            colors[i] = plain_pixel(image->format, image->data.data + i * unit);
    return true;
}

uint32_t ley_texture_image(ley_assets *assets, uint32_t texture)
{
    const ley_surface_texture *record = ley_assets_surface_texture(assets, texture);
    for (uint32_t i = 0; record && i < record->image_count; i++)
        if (ley_assets_has(assets, LEY_DAT_PORTAL, record->images[i]))
            return record->images[i];
    return 0;
}

bool ley_pixels_load(const ley_assets *assets, uint32_t image, ley_arena *arena, ley_pixels *pixels)
{
    if (ley_pak_pixels(ley_assets_pak_for(assets, image), image, arena, pixels))
        return true;
    ley_arena scratch = {0};
    const ley_render_surface *record = NULL;
    if (ley_id_type(image) == LEY_ID_RENDER_SURFACE)
        record = ley_assets_load(assets, LEY_DAT_PORTAL, image, &scratch);
    ley_error error = {"it cannot be loaded"};
    bool decoded = record && ley_pixels_decode(record, arena, pixels, &error);
    if (!decoded)
        ley_log("RenderSurface %08X: %s", image, error.message);
    ley_arena_free(&scratch);
    return decoded;
}
