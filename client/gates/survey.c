/* Natives that read the land from the DATs, for library/sites.lua to find its sites in. */
#include "host.h"

#include <leyline/block.h>

/* How far above the land to look for something to stand on. */
#define SURFACE_REACH 8.0f

/* One landblock, kept once it has been asked about. */
typedef struct {
    const ley_block *block; /* NULL if the DATs lack it */
    ley_ground *ground;     /* built when first needed */
} plot;

static plot *plot_at(ley_gates *gates, uint32_t cell)
{
    plot *found = ley_map_get(&gates->plots, ley_block_of(cell));
    if (!found) {
        found = LEY_NEW(plot);
        found->block = ley_block_acquire(gates->desc.assets, cell);
        ley_map_put(&gates->plots, ley_block_of(cell), found);
    }
    return found;
}

const ley_block *ley_gates_block(ley_gates *gates, uint32_t cell)
{
    return plot_at(gates, cell)->block;
}

/* Moves the first argument to the land beneath it. NULL if that is water, or there is none. */
static plot *check_dry_land(lua_State *lua, ley_position *position)
{
    *position = ley_lua_check_position(lua, 1);
    if (!ley_position_settle_outdoors(position))
        return NULL;
    plot *found = plot_at(gates_of(lua), position->cell);
    vec3s *at = &position->frame.origin;
    if (!found->block || ley_terrain_water_depth(&found->block->terrain, at->x, at->y) > 0)
        return NULL;
    at->z = ley_terrain_height(&found->block->terrain, at->x, at->y);
    return found;
}

/* land(position) -> the position on the land and its slope in degrees, or nil */
static int native_land(lua_State *lua)
{
    ley_position position;
    const plot *found = check_dry_land(lua, &position);
    if (!found)
        return 0;
    vec3s at = position.frame.origin;
    ley_plane plane = ley_terrain_triangle_at(&found->block->terrain, at.x, at.y).plane;
    ley_lua_push_position(lua, position);
    lua_pushnumber(lua, glm_deg(acosf(fminf(plane.normal.z, 1))));
    return 2;
}

/* surface(position) -> the position on whatever stands highest there, or nil */
static int native_surface(lua_State *lua)
{
    ley_gates *gates = gates_of(lua);
    ley_position position;
    plot *found = check_dry_land(lua, &position);
    if (!found)
        return 0;
    if (!gates->survey)
        gates->survey = ley_physics_create(&(ley_physics_desc){.assets = gates->desc.assets});
    if (!found->ground) {
        found->ground = ley_ground_build(gates->desc.assets, found->block->id);
        ley_physics_add_ground(gates->survey, found->ground);
    }
    float drop;
    position.frame.origin.z += SURFACE_REACH;
    if (!ley_physics_clearance(gates->survey, position, SURFACE_REACH + 1, &drop))
        return 0;
    position.frame.origin.z -= drop;
    ley_lua_push_position(lua, position);
    return 1;
}

static void append_fixture(lua_State *lua, uint32_t block, ley_block_object object, bool natural)
{
    ley_sphere bounds = object.setup->sorting_sphere;
    vec3s centre = ley_frame_to_parent(object.frame, glms_vec3_scale(bounds.center, object.scale));
    ley_position position = {block | 1, {centre, object.frame.rotation}};
    if (!ley_position_is_valid(position))
        return;
    ley_lua_push_position(lua, position);
    ley_lua_set_number(lua, "radius", fmaxf(bounds.radius, object.setup->radius) * object.scale);
    ley_lua_set_boolean(lua, "natural", natural);
    ley_lua_append(lua);
}

/* fixtures(position) -> everything that stands in its landblock: positions, with a radius */
static int native_fixtures(lua_State *lua)
{
    const ley_block *block = ley_gates_block(gates_of(lua), ley_lua_check_position(lua, 1).cell);
    lua_newtable(lua);
    if (!block)
        return 1;
    for (uint32_t i = 0; i < block->scenery_count; i++)
        append_fixture(lua, block->id, block->scenery[i], true);
    for (uint32_t i = 0; i < block->static_count; i++)
        append_fixture(lua, block->id, block->statics[i], false);
    for (uint32_t i = 0; i < block->building_count; i++) {
        const ley_block_building *building = &block->buildings[i];
        ley_block_object shell = {building->setup, building->record->frame, 1};
        append_fixture(lua, block->id, shell, false);
    }
    return 1;
}

void ley_gates_free_survey(ley_gates *gates)
{
    if (gates->survey)
        ley_physics_destroy(gates->survey);
    size_t cursor = 0;
    for (plot *each; (each = ley_map_next(&gates->plots, &cursor));) {
        if (each->ground)
            ley_ground_free(each->ground);
        ley_block_release(each->block);
        free(each);
    }
    ley_map_free(&gates->plots);
}

const luaL_Reg ley_gates_survey_natives[] = {
    {"land", native_land},
    {"surface", native_surface},
    {"fixtures", native_fixtures},
    {0},
};
