/* Trees and rocks are not stored: client and server each work out where they stand from the same
 * hashes, and the server collides with them, so every rounding here is retail's. */
#include "land.h"

/* Each roll of a rule's dice has a number of its own. */
enum {
    ROLL_PRESENCE = 23399,
    ROLL_SCALE = 32593,
    ROLL_X = 45773,
    ROLL_HEADING = 63127,
    ROLL_Y = 72719,
};

#define LEVEL 0.0002f /* ground that tilts less than this has no uphill */

/* One rule of a Scene, at one vertex. */
typedef struct {
    const ley_scenery_rule *rule;
    uint32_t number; /* of the rule in its Scene */
    world_vertex vertex;
} candidate;

/* From 0 up to 1. */
static double roll(const candidate *it, uint32_t which)
{
    uint32_t x = it->vertex.x, y = it->vertex.y;
    return (1813693831u * y - (it->number + which) * (1360117743u * x * y + 1888038839u) -
            1109124029u * x) *
           0x1p-32;
}

static const ley_scene_record *scene_at(ley_assets *assets, uint16_t word, world_vertex v)
{
    const ley_scene_type *type = ley_land_scene_type(ley_assets_region(assets), word);
    if (!type || !type->scene_count)
        return NULL;
    uint32_t hash = v.y * (712977289u * v.x + 1813693831u) - 1109124029u * v.x + 2139937281u;
    return ley_assets_scene(assets, type->scenes[hash_pick(hash, type->scene_count)]);
}

static float displaced(const candidate *it, float base, float range, uint32_t which)
{
    return range > 0 ? (float)(roll(it, which) * range + base) : base;
}

/* From the vertex, along the ground. */
static vec3s offset_of(const candidate *it)
{
    const ley_scenery_rule *rule = it->rule;
    vec3s offset = LEY_VEC3(displaced(it, rule->base.origin.x, rule->displace_x, ROLL_X),
                            displaced(it, rule->base.origin.y, rule->displace_y, ROLL_Y), 0);
    world_vertex v = it->vertex;
    uint32_t hash = 1813693831u * v.y - v.x * (1870387557u * v.y + 1109124029u) - 402451965u;
    for (uint32_t turns = hash_pick(hash, 4); turns; turns--)
        offset = LEY_VEC3(-offset.y, offset.x, 0);
    return offset;
}

static versors rotation_of(const candidate *it, ley_plane ground)
{
    const ley_scenery_rule *rule = it->rule;
    if (rule->align) {
        vec3s uphill = LEY_VEC3(-ground.normal.x, -ground.normal.y, 0);
        return ley_heading_rotation(glms_vec3_norm(uphill) < LEVEL ? 0
                                                                   : ley_heading_toward(uphill));
    }
    if (rule->max_rotation > 0)
        return ley_heading_rotation((float)(roll(it, ROLL_HEADING) * rule->max_rotation));
    return rule->base.rotation;
}

static float scale_of(const candidate *it)
{
    float min = it->rule->min_scale, max = it->rule->max_scale;
    return min == max ? max : (float)(pow(max / min, roll(it, ROLL_SCALE)) * min);
}

static bool circle_in_block(vec3s center, float radius)
{
    float far = LEY_BLOCK_SIZE - radius;
    return center.x >= radius && center.y >= radius && center.x < far && center.y < far;
}

static bool has_solid_part(ley_assets *assets, const ley_setup *setup)
{
    for (uint32_t i = 0; i < setup->part_count; i++) {
        const ley_gfxobj *part = ley_assets_gfxobj(assets, setup->parts[i]);
        if (part && part->geometry.physics_tree)
            return true;
    }
    return false;
}

/* Whether what is solid of an object, before scaling, keeps inside the landblock. */
static bool fits_in_block(ley_assets *assets, const ley_setup *setup, ley_frame frame)
{
    if (has_solid_part(assets, setup) || (setup->sphere_count && !setup->cylinder_count))
        return circle_in_block(ley_frame_to_parent(frame, setup->sorting_sphere.center),
                               setup->sorting_sphere.radius);
    for (uint32_t i = 0; i < setup->cylinder_count; i++)
        if (!circle_in_block(ley_frame_to_parent(frame, setup->cylinders[i].base),
                             setup->cylinders[i].radius))
            return false;
    return true;
}

static bool shares_cell_with_building(const ley_landblock_info *info, vec3s point)
{
    for (uint32_t i = 0; i < info->building_count; i++)
        if (ley_land_cell_at(info->buildings[i].frame.origin) == ley_land_cell_at(point))
            return true;
    return false;
}

/* False if the candidate does not appear. */
static bool place(ley_assets *assets, const ley_terrain *terrain, const ley_landblock_info *info,
                  const candidate *it, vec3s vertex, ley_block_object *object)
{
    const ley_scenery_rule *rule = it->rule;
    if (rule->weenie || roll(it, ROLL_PRESENCE) >= rule->frequency)
        return false;
    vec3s at = glms_vec3_add(vertex, offset_of(it));
    if (!circle_in_block(at, 0) || ley_terrain_on_road(terrain, at.x, at.y) ||
        shares_cell_with_building(info, at))
        return false;
    ley_plane ground = ley_terrain_triangle_at(terrain, at.x, at.y).plane;
    if (ground.normal.z < rule->min_slope || ground.normal.z > rule->max_slope)
        return false;

    at.z = ley_terrain_height(terrain, at.x, at.y);
    *object = (ley_block_object){
        ley_assets_setup(assets, rule->model), {at, rotation_of(it, ground)}, scale_of(it)};
    return object->setup && isfinite(object->scale) && object->scale > 0 &&
           fits_in_block(assets, object->setup, object->frame);
}

void ley_scenery_place(ley_assets *assets, const ley_terrain *terrain,
                       const ley_landblock_info *info, ley_block_objects *scenery)
{
    for (int i = 0; i < LEY_LAND_VERTICES; i++) {
        world_vertex vertex = world_vertex_at(terrain->block, i / LEY_LAND_SIDE, i % LEY_LAND_SIDE);
        const ley_scene_record *scene = scene_at(assets, terrain->words[i], vertex);
        for (uint32_t number = 0; scene && number < scene->rule_count; number++) {
            candidate it = {&scene->rules[number], number, vertex};
            ley_block_object object;
            if (place(assets, terrain, info, &it, ley_terrain_vertex(terrain, i), &object))
                LEY_PUSH(scenery, object);
        }
    }
}
