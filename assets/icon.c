#include <leyline/icon.h>

#include <leyline/known_ids.h>
#include <leyline/mesh.h>

#include <string.h>

enum { CHANNELS = 4, ALPHA = 3, OPAQUE = UINT8_MAX, PIXELS = LEY_ICON_SIDE * LEY_ICON_SIDE };

static uint8_t *pixel(ley_icon *icon, size_t index)
{
    return icon->rgba[index / LEY_ICON_SIDE][index % LEY_ICON_SIDE];
}

/* An image of another size is cut or padded at its right and bottom. */
static ley_icon load(const ley_assets *assets, uint32_t image)
{
    ley_icon icon = {0};
    ley_arena arena = {0};
    ley_pixels pixels;
    if (image && ley_pixels_load(assets, image, &arena, &pixels) && pixels.rgba) {
        size_t width = pixels.width < LEY_ICON_SIDE ? pixels.width : LEY_ICON_SIDE;
        for (size_t y = 0; y < pixels.height && y < LEY_ICON_SIDE; y++)
            memcpy(icon.rgba[y], pixels.rgba + y * pixels.width * CHANNELS, width * CHANNELS);
    }
    ley_arena_free(&arena);
    return icon;
}

static ley_icon load_tile(ley_assets *assets, uint32_t map_id, uint32_t bits)
{
    const ley_id_map *map = ley_assets_id_map(assets, map_id);
    uint32_t tile = bits ? ley_id_map_find(map, (uint32_t)__builtin_ctz(bits) + 1) : 0;
    return load(assets, tile ? tile : ley_id_map_find(map, LEY_ICON_TILE_DEFAULT));
}

static void draw_over(ley_icon *below, ley_icon above)
{
    for (size_t i = 0; i < PIXELS; i++) {
        uint8_t *under = pixel(below, i), *over = pixel(&above, i);
        int over_share = over[ALPHA] * OPAQUE, under_share = under[ALPHA] * (OPAQUE - over[ALPHA]);
        int cover = over_share + under_share;
        for (int k = 0; k < ALPHA && cover; k++)
            under[k] = (uint8_t)((over[k] * over_share + under[k] * under_share) / cover);
        under[ALPHA] = (uint8_t)(cover / OPAQUE);
    }
}

static void replace_white(ley_icon *icon, ley_icon tile)
{
    static const uint8_t white[CHANNELS] = {OPAQUE, OPAQUE, OPAQUE, OPAQUE};
    for (size_t i = 0; i < PIXELS; i++)
        if (memcmp(pixel(icon, i), white, CHANNELS) == 0 && pixel(&tile, i)[ALPHA])
            memcpy(pixel(icon, i), pixel(&tile, i), CHANNELS);
}

ley_icon ley_icon_compose(ley_assets *assets, ley_icon_layers layers)
{
    ley_icon front = load(assets, layers.icon);
    draw_over(&front, load(assets, layers.overlay));
    replace_white(&front, load_tile(assets, LEY_ID_ICON_EFFECTS, layers.effects));

    ley_icon whole = load_tile(assets, LEY_ID_ICON_BACKGROUNDS, layers.item_type);
    draw_over(&whole, load(assets, layers.underlay));
    draw_over(&whole, front);
    return whole;
}
