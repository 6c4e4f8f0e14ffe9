#include "texture.h"

#include <leyline/mesh.h>

#include <stb_image_resize.h>
#include <string.h>

enum {
    CLIPPED_INDICES = 8, /* a clip map's holes are the indices below this */
    ALPHA = 3,
    FORM_SHIFT = 24, /* in a key, the form stands in for the id's type */
};

/* The whole image must be read to find out. */
static uint32_t read_palette(ley_assets *assets, uint32_t id)
{
    ley_arena arena = {0};
    const ley_render_surface *image =
        ley_assets_load(assets, LEY_DAT_PORTAL, ley_texture_image(assets, id), &arena);
    uint32_t palette =
        image && ley_id_type(image->id) == LEY_ID_RENDER_SURFACE ? image->palette : 0;
    ley_arena_free(&arena);
    return palette;
}

uint32_t ley_texture_palette(ley_loader *loader, uint32_t id)
{
    _Atomic uint64_t *place = &loader->known_palettes[id % LEY_KNOWN_PALETTES];
    uint64_t known = *place;
    if (known >> 32 != id)
        *place = known = (uint64_t)id << 32 | read_palette(loader->assets, id);
    return (uint32_t)known;
}

static size_t texel_count(const ley_mipmaps *mipmaps, int level)
{
    return (size_t)ley_level_side(mipmaps->size.width, level) *
           (size_t)ley_level_side(mipmaps->size.height, level);
}

static uint8_t *colours_of(ley_assets *assets, const ley_pixels *pixels, bool holed,
                           ley_arena *arena)
{
    if (!pixels->indices)
        return pixels->rgba;
    const ley_palette *palette = ley_assets_palette(assets, pixels->palette);
    size_t count = (size_t)pixels->width * pixels->height;
    uint8_t *rgba = ley_arena_alloc(arena, count, 4);
    for (size_t i = 0; i < count; i++) {
        uint16_t index = pixels->indices[i];
        uint32_t colour = palette && index < palette->color_count ? palette->colors[index] : ~0u;
        uint8_t texel[] = {(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                           holed && index < CLIPPED_INDICES ? 0 : 255};
        memcpy(&rgba[4 * i], texel, sizeof texel);
    }
    return rgba;
}

/* With `holes`, a texel counts as much as it is opaque. */
static uint8_t *resized(const uint8_t *rgba, int width, int height, int new_width, int new_height,
                        bool holes, ley_arena *arena)
{
    uint8_t *result = ley_arena_alloc(arena, (size_t)new_width * (size_t)new_height, 4);
    stbir_resize_uint8_generic(rgba, width, height, 0, result, new_width, new_height, 0, 4,
                               holes ? ALPHA : STBIR_ALPHA_CHANNEL_NONE, 0, STBIR_EDGE_CLAMP,
                               new_width > width ? STBIR_FILTER_TRIANGLE : STBIR_FILTER_BOX,
                               STBIR_COLORSPACE_LINEAR, NULL);
    return result;
}

/* Indices cannot be averaged, so a smaller level keeps one of every four. */
static uint16_t *thinned(const uint16_t *indices, int width, int height, ley_arena *arena)
{
    size_t new_width = (size_t)ley_level_side(width, 1);
    size_t new_height = (size_t)ley_level_side(height, 1);
    uint16_t *result = LEY_ARENA_NEW(arena, uint16_t, new_width * new_height);
    for (size_t y = 0; y < new_height; y++)
        for (size_t x = 0; x < new_width; x++)
            result[y * new_width + x] = indices[2 * y * (size_t)width + 2 * x];
    return result;
}

static void add_levels(ley_mipmaps *mipmaps, bool holes, ley_arena *arena)
{
    int width = mipmaps->size.width, height = mipmaps->size.height;
    for (int level = 1; level < ley_level_count(mipmaps->size); level++) {
        int half_width = ley_level_side(width, 1), half_height = ley_level_side(height, 1);
        const void *larger = mipmaps->levels[level - 1];
        if (mipmaps->size.format == LEY_TEXELS_INDICES)
            mipmaps->levels[level] = thinned(larger, width, height, arena);
        else
            mipmaps->levels[level] =
                resized(larger, width, height, half_width, half_height, holes, arena);
        width = half_width;
        height = half_height;
    }
}

/* Averaging would let the holes eat distant leaves. This keeps every texel that is half covered. */
static void keep_coverage(ley_mipmaps *mipmaps)
{
    for (int level = 1; level < LEY_MOST_LEVELS && mipmaps->levels[level]; level++) {
        uint8_t *rgba = mipmaps->levels[level];
        for (size_t i = 0; i < texel_count(mipmaps, level); i++) {
            int alpha = rgba[4 * i + ALPHA] * LEY_CLIP_ALPHA / 128;
            rgba[4 * i + ALPHA] = (uint8_t)(alpha < 255 ? alpha : 255);
        }
    }
}

ley_mipmaps ley_texture_load(ley_assets *assets, uint32_t id, ley_texture_form form, int side,
                             ley_arena *arena)
{
    ley_pixels pixels;
    uint32_t image = ley_texture_image(assets, id);
    if (!image || !ley_pixels_load(assets, image, arena, &pixels))
        pixels = (ley_pixels){
            .width = 1, .height = 1, .rgba = ley_arena_copy(arena, "\xFF\xFF\xFF\xFF", 4)};

    int width = (int)pixels.width, height = (int)pixels.height;
    bool holed = form == LEY_TEXTURE_HOLED || form == LEY_TEXTURE_CLIPPED;
    ley_mipmaps mipmaps = {.size = {LEY_TEXELS_RGBA, side ? side : width, side ? side : height}};
    if (form == LEY_TEXTURE_INDICES) {
        mipmaps.size.format = LEY_TEXELS_INDICES;
        /* The white stand-in serves as an index too. */
        mipmaps.levels[0] = pixels.indices ? pixels.indices : (void *)pixels.rgba;
    } else {
        mipmaps.levels[0] = colours_of(assets, &pixels, holed, arena);
    }
    if (side && (width != side || height != side))
        mipmaps.levels[0] = resized(mipmaps.levels[0], width, height, side, side, holed, arena);
    add_levels(&mipmaps, holed, arena);
    if (form == LEY_TEXTURE_CLIPPED)
        keep_coverage(&mipmaps);
    return mipmaps;
}

static void load(void *resource)
{
    ley_texture *texture = resource;
    uint32_t key = texture->resource.key, number = key & ((1u << FORM_SHIFT) - 1);
    texture->mipmaps = ley_texture_load(
        texture->resource.loader->assets, number ? LEY_ID_SURFACE_TEXTURE | number : 0,
        (ley_texture_form)(key >> FORM_SHIFT), 0, &texture->resource.scratch);
}

static size_t upload(void *resource)
{
    ley_texture *texture = resource;
    ley_loader *loader = texture->resource.loader;
    size_t sent = ley_layer_store(&loader->images, &texture->mipmaps, &texture->layer);
    const ley_page *page = &loader->images.items[texture->layer.page];
    if (page->count == 1) /* making it took about as long as filling it would */
        loader->effort += (size_t)page->capacity * sent;
    return sent;
}

static void unload(void *resource)
{
    ley_texture *texture = resource;
    ley_layer_free(&texture->resource.loader->images, texture->layer);
}

ley_texture *ley_texture_share(ley_loader *loader, uint32_t id, ley_texture_form form)
{
    static const ley_resource_kind kind = {sizeof(ley_texture), load, upload, unload,
                                           .is_bulky = true};
    uint32_t number = ley_id_type(id) == LEY_ID_SURFACE_TEXTURE ? id - LEY_ID_SURFACE_TEXTURE : 0;
    return ley_resource_share(loader, &kind, (uint32_t)form << FORM_SHIFT | number, NULL);
}
