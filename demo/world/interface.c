/* What a client looks for by itself: the portal tunnel, the icons' tiles and the map. */
#include "icons/icons.h"
#include "kit/motions.h"
#include "materials.h"
#include "subjects.h"

#include <leyline/icon.h>
#include <leyline/known_ids.h>

/* The tunnel is a ring-shaped tube that turns like a wheel past a camera at its lowest point. These
 * are retail's measures. */
#define RING 51.0f
#define TUBE 5.6f
#define QUARTER (RING * GLM_PI_2f)

enum { QUARTERS = 4 };

static float streams(spot at)
{
    float twisted = at.u + at.v;
    spot along = {twisted - floorf(twisted), at.v, at.salt};
    float ridge = 1 - fabsf(2 * ley_kit_clouds(along, 5, 2) - 1);
    return 0.35f * ley_kit_clouds(at, 3, 2) + 0.75f * powf(ridge, 7);
}

static void turn_tunnel(float phase, ley_frame *parts)
{
    for (int i = 0; i < QUARTERS; i++)
        parts[i] = (ley_frame){V3(0, 0, RING), ley_kit_turn(90 * ((float)i - phase), 0, 0)};
}

static void make_tunnel(workshop *shop)
{
    enum { RINGS = 12 };
    static const paint aether = {streams, 256, QUARTER / 2,
                                 .ramp = {0x080420, 0x2C1470, 0x6038C8, 0x78A0F8, 0xF0F4FF},
                                 .glow = 1};
    model m = ley_kit_model(shop, &aether);
    m.sides = 16;
    m.role = DRAWN | TWO_SIDED;
    ring rings[RINGS];
    for (int i = 0; i < RINGS; i++)
        rings[i] = (ring){.z = QUARTER * (float)i / (RINGS - 1), .width = TUBE};
    ley_kit_loft(&m, ALL(rings));
    LEY_EACH (f, &m.faces)
        for (vec3s *p = f->outline.points; p < f->outline.points + f->outline.count; p++)
            *p = V3(p->x, (RING + p->y) * sinf(p->z / RING), -(RING + p->y) * cosf(p->z / RING));

    uint32_t quarter = ley_kit_gfxobj(&m, 0), parts[] = {quarter, quarter, quarter, quarter};
    ley_frame still[QUARTERS];
    turn_tunnel(0, still);
    ley_kit_add(shop, &(ley_setup){.id = LEY_ID_PORTAL_TUNNEL,
                                   .parts = ALL(parts),
                                   .placements = &(ley_setup_placement){.pose.parts = still},
                                   .placement_count = 1,
                                   .sorting_sphere = {V3(0, 0, RING), RING + TUBE}});
    ley_kit_loop(shop, LEY_ID_PORTAL_SPIN, QUARTERS, 60, turn_tunnel);
}

static float bevel(spot at)
{
    float edge = glm_max(fabsf(at.u - 0.5f), fabsf(at.v - 0.5f));
    return edge > 0.45f ? 0.62f * (float)(at.u + at.v < 1) : 0.3f + 0.4f * ley_demo_glow(at);
}

/* Keys count an item type's bit, or an effect's, from 1. */
static void add_tiles(workshop *shop, uint32_t id, const uint32_t *colours, uint32_t count)
{
    ley_mapped_id *tiles = LEY_ARENA_NEW(&shop->arena, ley_mapped_id, count);
    for (uint32_t i = 0; i < count; i++) {
        tiles[i] =
            (ley_mapped_id){i ? i : LEY_ICON_TILE_DEFAULT, ley_kit_id(shop, LEY_ID_RENDER_SURFACE)};
        ley_kit_image(shop, tiles[i].id,
                      &(paint){bevel, LEY_ICON_SIDE, .ramp = {0x101010, colours[i], 0xD8D0C0}});
    }
    ley_kit_add(shop, &(ley_id_map){id, .published = {.ids = tiles, .id_count = count}});
}

static void add_badges(workshop *shop, uint32_t id, ley_mapped_id *badges, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++)
        ley_demo_icon(shop, badges[i].id);
    ley_kit_add(shop, &(ley_id_map){id, .published = {.ids = badges, .id_count = count}});
}

static void add_attribute_badges(workshop *shop)
{
    ley_mapped_id attributes[] = {
        {STRENGTH, BADGE(ARM, TAN, GREY)},     {ENDURANCE, BADGE(CUIRASS, COPPER, GREY)},
        {QUICKNESS, BADGE(WING, WHITE, GREY)}, {COORDINATION, BADGE(TARGET, RED, GREY)},
        {FOCUS, BADGE(EYE, TEAL, GREY)},       {SELF, BADGE(STAR, GOLD, GREY)}};
    ley_mapped_id vitals[] = {{MAX_HEALTH, BADGE(HEART, RED, GREY)},
                              {MAX_STAMINA, BADGE(LIGHTNING, YELLOW, GREY)},
                              {MAX_MANA, BADGE(DROP, BLUE, GREY)}};
    add_badges(shop, LEY_ID_ATTRIBUTE_ICONS, ALL(attributes));
    add_badges(shop, LEY_ID_VITAL_ICONS, ALL(vitals));
}

/* Head and shoulders. */
static float bust(spot at)
{
    float head = ley_kit_outward((spot){at.u, at.v + 0.17f, 0}) / 0.38f;
    float shoulders = ley_kit_outward((spot){at.u, at.v - 0.45f, 0}) / 0.8f;
    return glm_smoothstep(0, 0.15f, 1 - glm_min(head, shoulders));
}

void ley_demo_make_interface(workshop *shop)
{
    /* The default comes first. Then each type of item, from melee weapons to casters; and magic,
     * poison, boosts to health, mana and stamina, and fire. */
    static const uint32_t backgrounds[] = {
        0x48443C, 0x6C3830, 0x3C4858, 0x3C5838, 0x6C5C28, 0x48443C, 0x5C4428, 0x48443C, 0x48443C,
        0x6C3830, 0x54402C, 0x48443C, 0x285058, 0x443058, 0x585040, 0x484850, 0x343868};
    static const uint32_t effects[] = {0x181818, 0x3070F0, 0x40C040, 0xE03830,
                                       0x9050E0, 0xF0D030, 0xFF7820};
    make_tunnel(shop);
    add_attribute_badges(shop);
    add_tiles(shop, LEY_ID_ICON_BACKGROUNDS, ALL(backgrounds));
    add_tiles(shop, LEY_ID_ICON_EFFECTS, ALL(effects));
    ley_kit_image(shop, LEY_ID_PLAYER_ICON,
                  &(paint){bust, LEY_ICON_SIDE, .ramp = {0xFF302010, 0x302010, 0xE8C890}});
    ley_kit_image(shop, LEY_ID_WORLD_MAP,
                  &(paint){ley_demo_chart, 128,
                           .ramp = {0x4C88A8, 0xE2CE9C, 0x78A048, 0x4C7838, 0x8C8468, 0xD8D4C8}});
}
