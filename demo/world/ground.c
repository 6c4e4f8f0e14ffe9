/* What covers the land, and the masks that blend one covering into the next. */
#include "subjects.h"

enum { PIXELS = 256 };

static float turf(spot at)
{
    return 0.36f * ley_kit_clouds(at, 5, 5) + 0.28f * ley_kit_noise(at, 53, 53) +
           0.36f * ley_kit_noise(at, 128, 128);
}

/* Grass takes the ramp's first four stops, and flowers its last two. */
static float flowery_turf(spot at)
{
    float bloom = ley_kit_hash((int)(at.u * PIXELS), (int)(at.v * PIXELS), at.salt);
    if (bloom > 0.985f && ley_kit_noise(at, 6, 6) > 0.55f)
        return bloom > 0.992f ? 1 : 0.8f;
    return 0.6f * turf(at);
}

static float ripples(spot at)
{
    float bend = 2.2f * ley_kit_noise(at, 4, 4);
    return 0.25f + 0.09f * sinf(2 * GLM_PIf * (11 * at.v + 3 * at.u + bend)) + 0.2f * bend * 0.5f +
           0.3f * ley_kit_noise(at, 128, 128);
}

static float crags(spot at)
{
    tile slab = ley_kit_cobbles(at, 7);
    float weathering = 0.6f * ley_kit_clouds(at, 3, 11) + 0.4f * ley_kit_noise(at, 90, 120);
    return (0.1f + 0.3f * slab.shade + 0.7f * weathering) *
           (0.55f + 0.45f * glm_smoothstep(0, 0.06f * weathering + 0.01f, slab.edge));
}

static float waves(spot at)
{
    float crest = 1 - fabsf(2 * ley_kit_clouds(at, 5, 12) - 1);
    return 0.3f * ley_kit_noise(at, 3, 5) + 0.7f * powf(crest, 9);
}

static float setts(spot at)
{
    tile stone = ley_kit_cobbles(at, 14);
    return 0.2f * ley_kit_noise(at, 64, 64) +
           (0.35f + 0.45f * stone.shade) * glm_smoothstep(0.01f, 0.13f, stone.edge);
}

static const struct {
    uint32_t type;
    paint paint;
} coverings[] = {
    {LAND_ROCK, {crags, PIXELS, 24, .ramp = {0x464440, 0x85827A, 0xC0BAA8}}},
    {LAND_GRASS, {turf, PIXELS, 6, .ramp = {0x3F6B28, 0x689A3C, 0x9DC05A}}},
    {LAND_MEADOW,
     {flowery_turf, PIXELS, 8,
      .ramp = {0x446C28, 0x62913A, 0x86A948, 0xB1C262, 0xF2D24A, 0xFAF6EC}}},
    {LAND_SAND, {ripples, PIXELS, 6, .ramp = {0xBFA470, 0xE2CE9C, 0xF6EAC4}}},
    {LAND_SHALLOWS, {waves, PIXELS, 12, .ramp = {0x3AA6B4, 0x52BCC2, 0x72CFCC, 0xC4EEE6}}},
    {LAND_SEA, {waves, PIXELS, 24, .ramp = {0x2478A6, 0x2E8AB4, 0x409EC0, 0x86C8DC}}},
    {LAND_FOREST, {turf, PIXELS, 8, .ramp = {0x3A4420, 0x4F7A30, 0x7CA046}}},
    {LEY_TERRAIN_ROAD, {setts, PIXELS, 4, .ramp = {0x75664C, 0xA89C84, 0xD2C8B2}}},
};

/* A mask is 0 where `distance` is under `reach`. Its border wanders, but not at the cell's edges,
 * where it must meet the next cell's. */
static float border(spot at, float distance, float reach, float softness)
{
    float inland = 16 * at.u * (1 - at.u) * at.v * (1 - at.v);
    float wander = reach * (ley_kit_clouds(at, 4, 4) - 0.5f) * glm_min(1, 2 * inland);
    return glm_smoothstep(reach - softness, reach + softness, distance + 0.6f * wander);
}

/* As in retail, masks are drawn for the north-west corner, which is the image's top left. */
static float corner(spot at)
{
    return border(at, sqrtf(at.u * at.u + at.v * at.v), 0.5f, 0.07f);
}

static float west_side(spot at)
{
    return border(at, at.u, 0.5f, 0.07f);
}

#define ROAD_REACH 0.1f /* of a cell, to either side */
#define ROAD_VERGE 0.012f

static float road_end(spot at)
{
    return border(at, at.u + at.v, ROAD_REACH, ROAD_VERGE);
}

static float road_beside(spot at)
{
    return border(at, at.u, ROAD_REACH, ROAD_VERGE);
}

static float road_across(spot at)
{
    return border(at, fabsf(at.u - at.v), ROAD_REACH, ROAD_VERGE);
}

static ley_land_mask *add_masks(workshop *shop, pattern *const *shapes, const uint32_t *corners,
                                size_t count)
{
    ley_land_mask *masks = LEY_ARENA_NEW(&shop->arena, ley_land_mask, count);
    for (uint32_t i = 0; i < count; i++)
        masks[i] = (ley_land_mask){corners[i], ley_kit_mask(shop, shapes[i], i)};
    return masks;
}

ley_texture_merge ley_demo_make_ground(workshop *shop)
{
    enum { NW = LEY_CORNER_NW, WEST = NW | LEY_CORNER_SW, DIAGONAL = NW | LEY_CORNER_SE };
    ley_texture_merge merge = {.size = PIXELS,
                               .corner_mask_count = 4,
                               .side_mask_count = 1,
                               .road_mask_count = 3,
                               .texture_count = LEY_COUNT(coverings)};
    merge.corner_masks = add_masks(shop, (pattern *[]){corner, corner, corner, corner},
                                   (uint32_t[]){NW, NW, NW, NW}, merge.corner_mask_count);
    merge.side_masks =
        add_masks(shop, (pattern *[]){west_side}, (uint32_t[]){WEST}, merge.side_mask_count);
    merge.road_masks = add_masks(shop, (pattern *[]){road_beside, road_across, road_end},
                                 (uint32_t[]){WEST, DIAGONAL, NW}, merge.road_mask_count);
    merge.textures = LEY_ARENA_NEW(&shop->arena, ley_land_texture, merge.texture_count);
    for (size_t i = 0; i < merge.texture_count; i++) {
        const paint *p = &coverings[i].paint;
        merge.textures[i] = (ley_land_texture){.type = coverings[i].type,
                                               .texture = ley_kit_paint(shop, p).texture,
                                               .tiling = (uint32_t)(LEY_CELL_SIZE / p->metres)};
    }
    return merge;
}
