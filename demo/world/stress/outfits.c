/* What a crowd wears and holds, in retail's quantities: a figure has 34 parts, of which 17 are
 * never drawn, and the rest have 22 textures and about retail's average of 57 polygons each. */
#include "human.h"
#include "stress/stress.h"

enum { STYLES = 64, FEWEST_STYLES = 12, MOST_SURFACES = 4, MOST_RINGS = 6, SHADES = 4, RANGES = 3 };

/* The parts that one design makes. `first` and `second` are the left and the right, or the same. */
static const struct {
    int garment;
    uint32_t first, second;
    int sides, surfaces;
    ring rings[MOST_RINGS];
} designs[] = {
    /* clang-format off */
    {0, PART_HEAD, PART_HEAD, 12, 4,
     {{-0.03f, 0.05f, 0, 0}, {0.06f, 0.06f, 0.07f, 0.02f}, {0.14f, 0.09f, 0.1f, 0.01f}, {0.2f, 0.095f, 0.105f, 0}, {0.26f, 0.075f, 0, 0}, {.z = 0.3f}}},
    {1, PART_CHEST, PART_CHEST, 10, 2,
     {{-0.04f, 0.14f, 0.1f, 0}, {0.1f, 0.16f, 0.12f, 0}, {0.3f, 0.19f, 0.13f, 0}, {0.4f, 0.19f, 0.1f, 0}, {0.45f, 0.1f, 0.07f, 0}, {.z = 0.48f}}},
    {1, PART_HIPS, PART_HIPS, 8, 2,
     {{.z = -0.13f}, {-0.14f, 0.2f, 0.15f, 0}, {-0.02f, 0.19f, 0.135f, 0}, {0.06f, 0.17f, 0.12f, 0}, {0.125f, 0.16f, 0.12f, 0}, {.z = 0.15f}}},
    {2, PART_LEFT_ARM + UPPER_ARM, PART_RIGHT_ARM + UPPER_ARM, 7, 1,
     {{.z = -0.335f}, {-0.3f, 0.047f, 0, 0}, {-0.16f, 0.056f, 0, 0}, {-0.035f, 0.065f, 0, 0}, {0.012f, 0.048f, 0, 0}, {.z = 0.03f}}},
    {2, PART_LEFT_ARM + FOREARM, PART_RIGHT_ARM + FOREARM, 7, 1,
     {{.z = -0.26f}, {-0.23f, 0.036f, 0, 0}, {-0.135f, 0.043f, 0, 0}, {-0.05f, 0.05f, 0, 0}, {0.01f, 0.047f, 0, 0}, {.z = 0.035f}}},
    {3, PART_LEFT_ARM + HAND, PART_RIGHT_ARM + HAND, 6, 1,
     {{.z = -0.135f}, {-0.12f, 0.02f, 0.034f, 0}, {-0.08f, 0.027f, 0.05f, 0}, {-0.04f, 0.027f, 0.05f, 0}, {0.01f, 0.024f, 0.03f, 0}, {.z = 0.02f}}},
    {4, PART_LEFT_LEG + THIGH, PART_RIGHT_LEG + THIGH, 7, 1,
     {{.z = -0.495f}, {-0.46f, 0.058f, 0, 0}, {-0.36f, 0.07f, 0, 0}, {-0.15f, 0.09f, 0, 0}, {0, 0.08f, 0, 0}, {.z = 0.04f}}},
    {4, PART_LEFT_LEG + SHIN, PART_RIGHT_LEG + SHIN, 7, 1,
     {{.z = -0.46f}, {-0.44f, 0.048f, 0, 0}, {-0.3f, 0.052f, 0, 0}, {-0.14f, 0.072f, 0, 0}, {0, 0.062f, 0, 0}, {.z = 0.045f}}},
    {5, PART_LEFT_LEG + FOOT, PART_RIGHT_LEG + FOOT, 6, 1,
     {{-0.08f, 0, 0, 0.045f}, {-0.079f, 0.056f, 0.115f, 0.045f}, {-0.035f, 0.056f, 0.11f, 0.044f}, {-0.01f, 0.05f, 0.08f, 0.02f}, {0.01f, 0.048f, 0.06f, 0}, {.z = 0.04f}}},
    {5, PART_LEFT_LEG + TOES, PART_RIGHT_LEG + TOES, 6, 1,
     {{.z = 0}, {0.001f, 0.054f, 0.08f, 0}, {0.02f, 0.054f, 0.08f, 0}, {0.035f, 0.05f, 0.07f, 0}, {0.05f, 0.03f, 0.04f, 0}, {0.06f, 0, 0, -0.02f}}},
    /* clang-format on */
};

static const dye dye_of_garment[LEY_DEMO_GARMENTS] = {HAT, TUNIC, ROBE, METAL, TROUSERS, BOOTS};

/* The surfaces of a part, from the bottom up, before its garment swaps their textures. */
static const paint *plain_paint(int surface)
{
    static const int paints[MOST_SURFACES] = {P_SKIN, P_SLEEVE, P_BRACER, P_LEG};
    return &ley_demo_human_paints[paints[surface]];
}

/* The salt holds the dye in its lowest byte. */
static float banded(spot at)
{
    int bands = 2 + (int)(at.salt >> 8) % 9;
    if ((int)(at.v * (float)bands * 4) % 8 == 7)
        return ley_demo_ink(TRIM, 0.55f);
    return ley_demo_ink((dye)(at.salt & 0xFF), 0.3f + 0.35f * ley_kit_noise(at, bands, 3));
}

/* Retail's are of many sizes, up to 512 pixels a side. */
static uint32_t make_texture(bulk *b, uint32_t key, dye d)
{
    uint32_t roll = pick(b, key, 0, 64), side = roll < 16 ? 64 : roll < 48 ? 128 : 256;
    paint p = {banded, roll == 63 ? 512 : side, .ramp = {key << 8 | d}, .palette = PALETTE_HUMAN};
    return ley_kit_mix(b->shop, &p).texture;
}

static uint32_t make_level(model *m, size_t design, float girth, int sides)
{
    ring rings[MOST_RINGS];
    for (int i = 0; i < MOST_RINGS; i++) {
        rings[i] = designs[design].rings[i];
        rings[i].width *= girth;
        rings[i].depth *= girth;
    }
    m->sides = sides;
    ley_kit_loft(m, ALL(rings));
    for (size_t i = 0; i < m->faces.count; i++)
        m->faces.items[i].paint =
            plain_paint((int)(i * (size_t)designs[design].surfaces / m->faces.count));
    return ley_kit_gfxobj(m, 0);
}

/* It has coarser levels for afar, as retail's do. */
static uint32_t make_part(workshop *shop, size_t design, float girth)
{
    model m = ley_kit_model(shop, plain_paint(0));
    stand_in coarse = {.from = 75, .gfxobj = make_level(&m, design, girth, 3)};
    m.afar[0] = coarse;
    return make_level(&m, design, girth, designs[design].sides);
}

/* A small triangle whose degrade table draws it at no distance. */
static uint32_t make_placeholder(workshop *shop)
{
    model m = ley_kit_model(shop, plain_paint(0));
    ley_kit_polygon(&m, &(outline){{V3(0, 0, 0), V3(0.06f, 0, 0), V3(0, 0, 0.06f)}, 3});
    m.afar->from = DEGRADE_BIAS;
    return ley_kit_gfxobj(&m, 0);
}

static size_t fit(bulk *b, uint32_t key, size_t design, ley_clothing_part *parts)
{
    uint32_t count = (uint32_t)designs[design].surfaces;
    dye d = dye_of_garment[designs[design].garment];
    ley_clothing_texture *swaps = LEY_ARENA_NEW(&b->shop->arena, ley_clothing_texture, count);
    for (uint32_t i = 0; i < count; i++) {
        bool is_face = d == HAT && i + 1 < count;
        swaps[i] = (ley_clothing_texture){ley_kit_paint(b->shop, plain_paint((int)i)).texture,
                                          make_texture(b, key + i, is_face ? SKIN : d)};
    }
    float girth = 0.9f + 0.01f * (float)pick(b, key, 1, 35);
    parts[0] =
        (ley_clothing_part){designs[design].first, make_part(b->shop, design, girth), swaps, count};
    if (designs[design].second == designs[design].first)
        return 1;
    parts[1] = (ley_clothing_part){designs[design].second, make_part(b->shop, design, girth), swaps,
                                   count};
    return 2;
}

static uint32_t make_shades(bulk *b, uint32_t key)
{
    uint32_t palettes[SHADES];
    for (int i = 0; i < SHADES; i++)
        palettes[i] = b->palettes.items[pick(b, key, 2 + i, b->palettes.count)];
    return ley_kit_add(b->shop,
                       &(ley_palette_set){ley_kit_id(b->shop, LEY_ID_PALETTE_SET), ALL(palettes)});
}

/* A server names every part, so the first garment also fills the unused ones. */
static void make_garment(bulk *b, uint32_t style, int garment)
{
    uint32_t id = ley_demo_garment(style, garment);
    ley_clothing_part parts[FIGURE_PARTS];
    size_t count = 0;
    for (size_t design = 0; design < LEY_COUNT(designs); design++)
        if (designs[design].garment == garment)
            count += fit(b, (style * LEY_COUNT(designs) + design) * MOST_SURFACES & 0xFFFF, design,
                         parts + count);
    for (uint32_t part = BIPED_PARTS; garment == 0 && part < FIGURE_PARTS; part++)
        parts[count++] =
            (ley_clothing_part){.part = part, .gfxobj = ley_kit_once(b->shop, make_placeholder)};

    uint32_t first = (uint32_t)ley_demo_ink(dye_of_garment[garment], 0);
    ley_color_range ranges[RANGES] = {{first, 24}, {first + 24, 16}, {first + 40, 24}};
    ley_clothing_dye dyeing = {ALL(ranges), make_shades(b, id)};
    ley_kit_add(b->shop, &(ley_clothing_table){
                             id, &(ley_clothing_fit){LEY_DEMO_FIGURE, parts, (uint32_t)count}, 1,
                             &(ley_clothing_color){FIRST_TEMPLATE, 0, &dyeing, 1}, 1});
}

static void make_weapon(bulk *b, uint32_t style)
{
    paint p = {.surface = b->surfaces.items[pick(b, style, 6, b->surfaces.count)]};
    model m = ley_kit_model(b->shop, &p);
    float length = 0.6f + 0.01f * (float)pick(b, style, 7, 40);
    m.sides = 7;
    m.at.rotation = ley_kit_turn(-90, 0, 0);
    LOFT(&m, {.z = -0.12f}, {-0.1f, 0.018f, 0, 0}, {0.08f, 0.018f, 0, 0}, {0.1f, 0.015f, 0.07f, 0},
         {length - 0.1f, 0.008f, 0.03f, 0}, {.z = length});
    ley_kit_prop(&m, (ley_setup){.id = ley_demo_weapon(style), SPHERE(0, 0.1f)});
}

void ley_demo_make_outfits(bulk *b)
{
    uint32_t blank = ley_kit_once(b->shop, make_placeholder);
    ley_demo_add_figure(
        b->shop, LEY_DEMO_FIGURE,
        &(anatomy){
            blank, blank, blank, {blank, blank, blank, blank}, {blank, blank, blank}, blank});
    int styles = FEWEST_STYLES - 1 + scaled(b, STYLES - FEWEST_STYLES + 1);
    for (uint32_t style = 0; style < (uint32_t)styles; style++) {
        for (int garment = 0; garment < LEY_DEMO_GARMENTS; garment++)
            make_garment(b, style, garment);
        make_weapon(b, style);
    }
}
