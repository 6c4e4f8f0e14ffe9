/* As many images, models, animations and sounds as retail has. They are plain, and mostly smaller.
 */
#include "kit/biped.h"
#include "kit/motions.h"
#include "kit/sound.h"
#include "looks.h"
#include "materials.h"
#include "stress/stress.h"

static uint32_t any_colour(const bulk *b, uint32_t number)
{
    return 0x505050u + (pick(b, number, 0, 1 << 24) & 0x7F7F7F);
}

static void make_surface(bulk *b, uint32_t number)
{
    paint p = {ley_demo_masonry, number % 32 ? 64 : 256, 2,
               .ramp = {0x302C28, any_colour(b, number)}};
    LEY_PUSH(&b->surfaces, ley_kit_mix(b->shop, &p).surface);
}

static void make_icon(bulk *b, uint32_t number)
{
    ley_kit_image(b->shop, ley_kit_id(b->shop, LEY_ID_RENDER_SURFACE),
                  &(paint){ley_demo_glow, 32, .ramp = {0xFF000000, any_colour(b, number)}});
}

/* An urn of two or three parts, each of about retail's average of 57 polygons. */
static void make_prop(bulk *b, uint32_t number)
{
    paint p = {.metres = 2, .surface = b->surfaces.items[number % b->surfaces.count]};
    model m = ley_kit_model(b->shop, &p);
    m.sides = 10;
    float radius = 0.3f + 0.01f * (float)pick(b, number, 1, 40);
    for (int part = number % 5 < 3 ? 2 : 1; part > 0; part--) {
        LOFT(&m, {0, 0.2f, 0, 0}, {0.2f, radius / (float)part, 0, 0}, {0.4f, 0.2f, 0, 0},
             {.z = 0.6f});
        ley_kit_attach(&m, ley_kit_gfxobj(&m, 0), frame_at(V3(0, 0, 0.5f + 0.5f * (float)part), 0));
    }
    LOFT(&m, {-0.5f, radius, 0, 0}, {0.2f, 0.2f, 0, 0}, {0.7f, radius, 0, 0}, {1, 0.2f, 0, 0});
    m.afar->from = number % 10 < 7 ? 200 : 0;
    LEY_PUSH(&b->props, ley_kit_prop(&m, (ley_setup){CYLINDER(radius, 2)}));
}

static void make_palette(bulk *b, uint32_t number)
{
    uint32_t swatches[DYES];
    for (int d = 0; d < DYES; d++)
        swatches[d] = pick(b, number, d, SWATCHES);
    LEY_PUSH(&b->palettes, ley_demo_make_palette(b->shop, 0, swatches));
}

static void revolve(float phase, ley_frame *parts)
{
    for (int i = 0; i < BIPED_PARTS; i++)
        parts[i] = frame_at(GLMS_VEC3_ZERO, 360 * phase);
}

static void make_animation(bulk *b, uint32_t number)
{
    ley_kit_loop(b->shop, 0, BIPED_PARTS, 10 + number % 20, revolve);
}

static void make_wave(bulk *b, uint32_t number)
{
    WAVE(b->shop, 1, {0, 1, 200 + (float)number, 200, 0, 1, 0.1f, 0, 0});
}

void ley_demo_make_bulk_art(bulk *b)
{
    static const struct {
        void (*make)(bulk *b, uint32_t number);
        int count;
    } batches[] = {{make_surface, 6000}, {make_icon, 14500},     {make_prop, 5850},
                   {make_palette, 4500}, {make_animation, 1900}, {make_wave, 750}};
    const size_t batch_count = LEY_COUNT(batches);
    /* Nothing here is needed once it is in the file, so the workshop is lent another arena. */
    ley_arena kept = b->shop->arena;
    b->shop->arena = (ley_arena){0};
    for (size_t i = 0; i < batch_count; i++) {
        for (int made = 0, count = scaled(b, batches[i].count); made < count; made++) {
            batches[i].make(b, (uint32_t)made);
            ley_arena_reset(&b->shop->arena);
        }
        report(b, ART_SHARE * (double)(i + 1) / (double)batch_count);
    }
    ley_arena_free(&b->shop->arena);
    b->shop->arena = kept;
}
