#include "kit/paint.h"

enum { MASK_PIXELS = 128, RAMP_STEPS = 256 };

uint32_t ley_kit_colour(const ramp stops, float shade)
{
    int last = 0;
    while (last + 1 < RAMP_STOPS && stops[last + 1])
        last++;
    float along = glm_clamp_zo(shade) * (float)last;
    int below = (int)along, above = below < last ? below + 1 : last;
    uint32_t colour = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float from = (float)(stops[below] >> shift & 0xFF);
        float to = (float)(stops[above] >> shift & 0xFF);
        colour |= (uint32_t)(glm_lerp(from, to, along - (float)below) + 0.5f) << shift;
    }
    return colour ^ 0xFF000000u;
}

static uint32_t bytes_per_pixel(uint32_t format)
{
    return format == LEY_PIXELS_A8R8G8B8 ? 4 : format == LEY_PIXELS_INDEX16 ? 2 : 1;
}

static void add_image(workshop *shop, uint32_t id, const paint *p, uint32_t format, uint32_t salt)
{
    uint32_t colours[RAMP_STEPS];
    for (int i = 0; i < RAMP_STEPS; i++)
        colours[i] = ley_kit_colour(p->ramp, (float)i / (RAMP_STEPS - 1));

    uint32_t side = p->pixels, depth = bytes_per_pixel(format);
    size_t size = (size_t)side * side * depth;
    uint8_t *data = ley_arena_alloc(&shop->arena, size, 1), *out = data;
    for (uint32_t y = 0; y < side; y++) {
        for (uint32_t x = 0; x < side; x++) {
            spot at = {((float)x + 0.5f) / (float)side, ((float)y + 0.5f) / (float)side, salt};
            float shade = p->pattern(at);
            uint32_t pixel = p->palette ? (uint32_t)shade
                                        : colours[(int)(glm_clamp_zo(shade) * (RAMP_STEPS - 1))];
            for (uint32_t i = 0; i < depth; i++)
                *out++ = (uint8_t)(pixel >> 8 * i);
        }
    }
    ley_kit_add(shop, &(ley_render_surface){.id = id,
                                            .width = side,
                                            .height = side,
                                            .format = format,
                                            .data = {data, size},
                                            .palette = p->palette});
}

static uint32_t texture_of(workshop *shop, uint32_t image)
{
    return ley_kit_add(shop, &(ley_surface_texture){.id = ley_kit_id(shop, LEY_ID_SURFACE_TEXTURE),
                                                    .images = &image,
                                                    .image_count = 1});
}

painted ley_kit_mix(workshop *shop, const paint *p)
{
    painted made = {.paint = p};
    ley_surface surface = {.flags = LEY_SURFACE_SOLID, .luminosity = p->glow, .diffuse = 1};
    if (p->pattern) {
        made.image = ley_kit_id(shop, LEY_ID_RENDER_SURFACE);
        add_image(shop, made.image, p, p->palette ? LEY_PIXELS_INDEX16 : LEY_PIXELS_A8R8G8B8,
                  p->ramp[0]);
        made.texture = texture_of(shop, made.image);
        surface.texture = made.texture;
        surface.flags = LEY_SURFACE_IMAGE | (p->ramp[0] >> 24 ? LEY_SURFACE_ALPHA : 0) |
                        (p->adds ? LEY_SURFACE_ADDITIVE : 0);
    } else {
        surface.color = ley_kit_colour(p->ramp, 0);
    }
    surface.id = ley_kit_id(shop, LEY_ID_SURFACE);
    made.surface = ley_kit_add(shop, &surface);
    return made;
}

painted ley_kit_paint(workshop *shop, const paint *p)
{
    LEY_EACH (known, &shop->paints)
        if (known->paint == p)
            return *known;
    painted made = ley_kit_mix(shop, p);
    LEY_PUSH(&shop->paints, made);
    return made;
}

void ley_kit_image(workshop *shop, uint32_t id, const paint *p)
{
    add_image(shop, id, p, LEY_PIXELS_A8R8G8B8, shop->seed);
}

uint32_t ley_kit_picture(workshop *shop, uint32_t id, const uint32_t *pixels, uint32_t side)
{
    ley_bytes data = {(const uint8_t *)pixels, sizeof *pixels * side * side};
    return ley_kit_add(
        shop,
        &(ley_render_surface){
            .id = id, .width = side, .height = side, .format = LEY_PIXELS_A8R8G8B8, .data = data});
}

uint32_t ley_kit_cutout(workshop *shop, const uint32_t *pixels, uint32_t side)
{
    uint32_t image = ley_kit_picture(shop, ley_kit_id(shop, LEY_ID_RENDER_SURFACE), pixels, side);
    uint32_t texture = texture_of(shop, image);
    return ley_kit_add(shop, &(ley_surface){ley_kit_id(shop, LEY_ID_SURFACE), LEY_SURFACE_CLIP_MAP,
                                            texture, .diffuse = 1});
}

uint32_t ley_kit_mask(workshop *shop, pattern *shape, uint32_t salt)
{
    /* A pixel's first byte is its blue. */
    paint mask = {shape, MASK_PIXELS, .ramp = {0xFF0000, 0x0000FF}};
    uint32_t image = ley_kit_id(shop, LEY_ID_RENDER_SURFACE);
    add_image(shop, image, &mask, LEY_PIXELS_LANDSCAPE_ALPHA, salt);
    return texture_of(shop, image);
}

float ley_kit_hash(int x, int y, uint32_t salt)
{
    uint32_t h = (uint32_t)x * 0x9E3779B1u + (uint32_t)y * 0x85EBCA77u + salt * 0xC2B2AE3Du;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    h = (h ^ h >> 12) * 0x297A2D39u;
    return (float)((h ^ h >> 15) >> 8) * 0x1p-24f;
}

float ley_kit_noise(spot at, int across, int down)
{
    float x = at.u * (float)across, y = at.v * (float)down;
    int left = (int)x, top = (int)y, right = (left + 1) % across, bottom = (top + 1) % down;
    float s = glm_smooth(x - (float)left), t = glm_smooth(y - (float)top);
    uint32_t salt = at.salt + (uint32_t)(across << 8 | down);
    return glm_lerp(
        glm_lerp(ley_kit_hash(left, top, salt), ley_kit_hash(right, top, salt), s),
        glm_lerp(ley_kit_hash(left, bottom, salt), ley_kit_hash(right, bottom, salt), s), t);
}

float ley_kit_clouds(spot at, int across, int down)
{
    return 0.5f * ley_kit_noise(at, across, down) +
           0.3f * ley_kit_noise(at, 2 * across + 1, 2 * down + 1) +
           0.2f * ley_kit_noise(at, 5 * across, 5 * down);
}

float ley_kit_outward(spot at)
{
    float x = 2 * at.u - 1, y = 2 * at.v - 1;
    return sqrtf(x * x + y * y);
}

tile ley_kit_cobbles(spot at, int across)
{
    float x = at.u * (float)across, y = at.v * (float)across;
    float nearest = FLT_MAX, second = FLT_MAX, shade = 0;
    for (int i = (int)x - 1; i <= (int)x + 1; i++) {
        for (int j = (int)y - 1; j <= (int)y + 1; j++) {
            /* One hash gives the stone's centre and its shade, from different digits. */
            float hash = ley_kit_hash((i + across) % across, (j + across) % across, at.salt);
            float finer = hash * 64 - (float)(int)(hash * 64);
            float dx = (float)i + hash - x, dy = (float)j + finer - y, squared = dx * dx + dy * dy;
            second = glm_min(second, glm_max(nearest, squared));
            if (squared < nearest) {
                nearest = squared;
                shade = finer * 64 - (float)(int)(finer * 64);
            }
        }
    }
    return (tile){shade, (sqrtf(second) - sqrtf(nearest)) / 2};
}

tile ley_kit_bricks(spot at, int across, int down)
{
    float y = at.v * (float)down;
    int row = (int)y;
    float x = at.u * (float)across + (float)(row % 2) / 2;
    int column = (int)x;
    float to_end = (0.5f - fabsf(x - (float)column - 0.5f)) * (float)down / (float)across;
    float to_side = 0.5f - fabsf(y - (float)row - 0.5f);
    return (tile){ley_kit_hash(column % across, row, at.salt), glm_min(to_end, to_side)};
}
