/* Natives for reading objects, and for measuring between positions. */
#include "interpreter.h"

#include <leyline/inventory.h>

static void set_vector(lua_State *lua, const char *key, vec3s vector)
{
    lua_newtable(lua);
    ley_lua_set_number(lua, "x", vector.x);
    ley_lua_set_number(lua, "y", vector.y);
    ley_lua_set_number(lua, "z", vector.z);
    lua_setfield(lua, -2, key);
}

static void set_body(lua_State *lua, const ley_body_report *body)
{
    ley_lua_set_position(lua, "server", body->server);
    ley_lua_set_position(lua, "body", body->body);
    ley_lua_set_position(lua, "shadow", body->shadow);
    set_vector(lua, "velocity", body->measured_velocity);
    ley_lua_set_number(lua, "radius", body->radius);
    ley_lua_set_number(lua, "height", body->height);
    ley_lua_set_boolean(lua, "solid", body->solid);
    ley_lua_set_boolean(lua, "grounded", body->contact);
    ley_lua_set_boolean(lua, "missile", body->state & LEY_STATE_MISSILE);
    ley_lua_set_integer(lua, "motion", body->playing.command);
    ley_lua_set_number(lua, "motion_speed", body->playing.speed);
    ley_lua_set_integer(lua, "animation", body->animation);
    ley_lua_set_integer(lua, "updates", body->server_updates);
    ley_lua_set_integer(lua, "snaps", body->snaps);
    ley_lua_set_number(lua, "snapped", body->snapped);
    ley_lua_set_integer(lua, "landings", body->landings);
    if (body->parent)
        ley_lua_set_integer(lua, "holder", body->parent);
}

/* From physics rather than the scene, so that it is there for every character, and headless. */
static void set_drawn(lua_State *lua, const ley_game *game, uint32_t guid)
{
    ley_entity entity;
    double now = ley_game_status_of(game).now;
    if (ley_entity_get(ley_game_physics(game), guid, now, &entity) &&
        !(entity.state & (LEY_STATE_HIDDEN | LEY_STATE_NO_DRAW)))
        ley_lua_set_position(lua, "drawn", entity.position);
}

/* A number that is 0 is left out. */
static void set_description(lua_State *lua, const ley_object *object)
{
    const struct {
        const char *key;
        uint32_t value;
    } numbers[] = {
        {"type", object->type},
        {"value", object->value},
        {"burden", object->burden},
        {"stack", object->stack},
        {"max_stack", object->max_stack},
        {"uses", object->structure},
        {"container", object->container},
        {"wielder", object->wielder},
        {"location", object->location},
        {"locations", object->valid_locations},
        {"capacity", object->item_capacity},
        {"spell", object->spell},
    };
    for (size_t i = 0; i < LEY_COUNT(numbers); i++)
        if (numbers[i].value)
            ley_lua_set_integer(lua, numbers[i].key, numbers[i].value);
    if (object->material)
        ley_lua_set_string(lua, "material", ley_material_name(object->material));
    if (object->workmanship > 0)
        ley_lua_set_number(lua, "workmanship", object->workmanship);
    ley_lua_set_boolean(lua, "vendor", object->description & LEY_DESC_VENDOR);
    ley_lua_set_boolean(lua, "corpse", object->description & LEY_DESC_CORPSE);
    ley_lua_set_boolean(lua, "lifestone", object->description & LEY_DESC_LIFESTONE);
}

void ley_script_push_object(lua_State *lua, const ley_game *game, const ley_object *object)
{
    lua_newtable(lua);
    ley_lua_set_integer(lua, "guid", object->guid);
    ley_lua_set_integer(lua, "class", object->class_id);
    ley_lua_set_string(lua, "name", object->name);
    ley_lua_set_boolean(lua, "player", object->is_player);
    ley_lua_set_boolean(lua, "creature", object->is_creature);
    ley_lua_set_boolean(lua, "door", object->is_door);
    ley_lua_set_boolean(lua, "portal", object->is_portal);
    ley_lua_set_boolean(lua, "usable", object->is_usable);
    ley_lua_set_boolean(lua, "owned", ley_game_owns(game, object->guid));
    set_description(lua, object);
    ley_body_report body;
    if (ley_body_inspect(ley_game_physics(game), object->guid, &body))
        set_body(lua, &body);
    set_drawn(lua, game, object->guid);
}

/* object(number, guid) -> table or nil */
static int native_object(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    const ley_object *object = ley_game_object(game, (uint32_t)luaL_checkinteger(lua, 2));
    if (object)
        ley_script_push_object(lua, game, object);
    else
        lua_pushnil(lua);
    return 1;
}

/* objects(number) -> list */
static int native_objects(lua_State *lua)
{
    const ley_game *game = ley_script_check_game(lua);
    lua_newtable(lua);
    size_t cursor = 0;
    for (const ley_object *object; (object = ley_game_next_object(game, &cursor));) {
        ley_script_push_object(lua, game, object);
        ley_lua_append(lua);
    }
    return 1;
}

/* offset(from, to) -> east, north, up */
static int native_offset(lua_State *lua)
{
    ley_position from = ley_lua_check_position(lua, 1);
    vec3s offset = ley_position_offset(from, ley_lua_check_position(lua, 2));
    for (size_t axis = 0; axis < LEY_COUNT(offset.raw); axis++)
        lua_pushnumber(lua, offset.raw[axis]);
    return LEY_COUNT(offset.raw);
}

/* settle(position) -> the same place, named by the outdoor cell that holds it */
static int native_settle(lua_State *lua)
{
    ley_position position = ley_lua_check_position(lua, 1);
    if (!ley_cell_is_indoors(position.cell))
        ley_position_settle_outdoors(&position);
    ley_lua_push_position(lua, position);
    return 1;
}

const luaL_Reg ley_script_object_natives[] = {
    {"object", native_object},
    {"objects", native_objects},
    {"offset", native_offset},
    {"settle", native_settle},
    {0},
};
