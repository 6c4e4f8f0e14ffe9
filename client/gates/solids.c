/* Natives that say what is solid in a picture. They read the DATs and do their own arithmetic, so
 * that a gate does not ask the sweep whether the sweep was right. */
#include "host.h"

#include <leyline/block.h>

#include <cglm/ray.h>

/* spheres(guid) -> list of {z, radius}: the collision spheres of an object in the picture */
static int native_spheres(lua_State *lua)
{
    const ley_gates *gates = gates_of(lua);
    const ley_scene_object *object =
        ley_find_in_scene(ley_view_scene(gates->desc.view), (uint32_t)luaL_checkinteger(lua, 1));
    const ley_setup *setup = object ? ley_assets_setup(gates->desc.assets, object->setup) : NULL;
    lua_newtable(lua);
    for (uint32_t i = 0; setup && i < setup->sphere_count; i++) {
        lua_newtable(lua);
        ley_lua_set_number(lua, "z", setup->spheres[i].center.z * object->scale);
        ley_lua_set_number(lua, "radius", setup->spheres[i].radius * object->scale);
        ley_lua_append(lua);
    }
    return 1;
}

/* camera() -> the position that the frame was drawn from */
static int native_camera(lua_State *lua)
{
    ley_lua_push_position(lua, ley_view_scene(gates_of(lua)->desc.view)->camera.position);
    return 1;
}

/* Whether the line between two points passes through a solid polygon, from either side. */
static bool is_cut(const ley_geometry *geometry, ley_frame frame, vec3s from, vec3s to)
{
    from = ley_frame_to_local(frame, from);
    vec3s way = glms_vec3_sub(ley_frame_to_local(frame, to), from);
    for (uint32_t i = 0; i < geometry->physics_polygon_count; i++) {
        const ley_polygon *polygon = &geometry->physics_polygons[i];
        const uint16_t *fan = polygon->vertices;
        ley_vertex *corners = geometry->vertices;
        float share;
        for (uint32_t k = 2; k < polygon->corner_count; k++)
            if (glm_ray_triangle(from.raw, way.raw, corners[fan[0]].position.raw,
                                 corners[fan[k - 1]].position.raw, corners[fan[k]].position.raw,
                                 &share) &&
                share <= 1)
                return true;
    }
    return false;
}

static bool is_walled_off(ley_assets *assets, const ley_block *block, vec3s from, vec3s to)
{
    for (uint32_t i = 0; i < block->cell_count; i++)
        if (is_cut(&block->cells[i].structure->geometry, block->cells[i].record->frame, from, to))
            return true;
    for (uint32_t i = 0; i < block->building_count; i++) {
        const ley_block_building *building = &block->buildings[i];
        const ley_frame *pose = ley_setup_rest_pose(building->setup);
        for (uint32_t k = 0; k < building->setup->part_count; k++) {
            const ley_gfxobj *part = ley_assets_gfxobj(assets, building->setup->parts[k]);
            ley_frame frame = ley_part_frame(building->record->frame, 1, pose, k);
            if (part && is_cut(&part->geometry, frame, from, to))
                return true;
        }
    }
    return false;
}

/* is_walled_off(from, to) -> whether a room or a building of `from`'s landblock comes between */
static int native_is_walled_off(lua_State *lua)
{
    ley_gates *gates = gates_of(lua);
    ley_position from = ley_lua_check_position(lua, 1);
    vec3s start = from.frame.origin;
    vec3s end = glms_vec3_add(start, ley_position_offset(from, ley_lua_check_position(lua, 2)));
    const ley_block *block = ley_gates_block(gates, from.cell);
    lua_pushboolean(lua, block && is_walled_off(gates->desc.assets, block, start, end));
    return 1;
}

const luaL_Reg ley_gates_solid_natives[] = {
    {"spheres", native_spheres},
    {"camera", native_camera},
    {"is_walled_off", native_is_walled_off},
    {0},
};
