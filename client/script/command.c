/* Natives that turn a Lua call into a command, by the arguments that its row names. */
#include "interpreter.h"

#include <math.h>
#include <string.h>

static ley_control check_key(lua_State *lua, int index)
{
    static const char *const keys[LEY_CONTROL_COUNT + 1] = {
        [LEY_CONTROL_FORWARD] = "forward",
        [LEY_CONTROL_BACKWARD] = "backward",
        [LEY_CONTROL_TURN_LEFT] = "turn_left",
        [LEY_CONTROL_TURN_RIGHT] = "turn_right",
        [LEY_CONTROL_STRAFE_LEFT] = "strafe_left",
        [LEY_CONTROL_STRAFE_RIGHT] = "strafe_right",
        [LEY_CONTROL_WALK] = "walk",
        [LEY_CONTROL_JUMP] = "jump",
    };
    const char *name = luaL_tolstring(lua, index, NULL);
    for (int key = 0; keys[key]; key++)
        if (strcmp(name, keys[key]) == 0)
            return (ley_control)key;
    return (ley_control)luaL_error(lua, "there is no key called '%s'", name);
}

/* A guid, or a table that has one. */
static uint32_t check_object(lua_State *lua, int index)
{
    if (lua_istable(lua, index))
        lua_getfield(lua, index, "guid");
    else
        lua_pushvalue(lua, index);
    int is_integer;
    lua_Integer guid = lua_tointegerx(lua, -1, &is_integer);
    if (!is_integer)
        luaL_error(lua, "expected an object or its guid, not %s", luaL_tolstring(lua, index, NULL));
    lua_pop(lua, 1);
    return (uint32_t)guid;
}

static uint32_t check_whole(lua_State *lua, int index)
{
    int is_integer;
    lua_Integer value = lua_tointegerx(lua, index, &is_integer);
    if (!is_integer || value < 0 || value > UINT32_MAX)
        luaL_error(lua, "expected a whole number, not %s", luaL_tolstring(lua, index, NULL));
    return (uint32_t)value;
}

static float check_level(lua_State *lua, int index)
{
    if (!lua_isnumber(lua, index) || !(fabs(lua_tonumber(lua, index)) < 1e9))
        luaL_error(lua, "expected a number, not %s", luaL_tolstring(lua, index, NULL));
    return (float)lua_tonumber(lua, index);
}

static const char *check_text(lua_State *lua, int index)
{
    if (!lua_isstring(lua, index))
        luaL_error(lua, "expected a string, not %s", luaL_tolstring(lua, index, NULL));
    return lua_tostring(lua, index);
}

/* An object, which leaves the amount 0, or {object, amount}. */
static ley_lot check_lot(lua_State *lua, int index)
{
    if (!lua_istable(lua, index) || !lua_rawlen(lua, index))
        return (ley_lot){check_object(lua, index), 0};
    lua_rawgeti(lua, index, 1);
    lua_rawgeti(lua, index, 2);
    ley_lot lot = {check_object(lua, index + 1), check_whole(lua, index + 2)};
    lua_pop(lua, 2);
    return lot;
}

/* The lots stay on the stack. */
static void check_lots(lua_State *lua, int index, ley_command *command)
{
    if (!lua_istable(lua, index))
        luaL_error(lua, "expected a list of objects, not %s", luaL_tolstring(lua, index, NULL));
    command->lot_count = (uint32_t)lua_rawlen(lua, index);
    ley_lot *lots = lua_newuserdata(lua, command->lot_count * sizeof(ley_lot));
    for (uint32_t i = 0; i < command->lot_count; i++) {
        lua_rawgeti(lua, index, i + 1);
        lots[i] = check_lot(lua, lua_gettop(lua));
        lua_pop(lua, 1);
    }
    command->lots = lots;
}

static void check_argument(lua_State *lua, int index, const char *field, ley_command *command)
{
    if (strcmp(field, "control") == 0)
        command->control = check_key(lua, index);
    else if (strcmp(field, "guid") == 0)
        command->guid = check_object(lua, index);
    else if (strcmp(field, "target") == 0)
        command->target = check_object(lua, index);
    else if (strcmp(field, "id") == 0)
        command->id = check_whole(lua, index);
    else if (strcmp(field, "place") == 0)
        command->place = check_whole(lua, index);
    else if (strcmp(field, "amount") == 0)
        command->amount = check_whole(lua, index);
    else if (strcmp(field, "level") == 0)
        command->level = check_level(lua, index);
    else if (strcmp(field, "on") == 0)
        command->on = lua_toboolean(lua, index);
    else if (strcmp(field, "text") == 0)
        command->text = check_text(lua, index);
    else if (strcmp(field, "name") == 0)
        command->name = check_text(lua, index);
    else
        check_lots(lua, index, command);
}

/* command(number, name, argument...) */
static int native_command(lua_State *lua)
{
    ley_session *session = ley_script_check_session(lua);
    ley_command command = {.kind = ley_command_named(luaL_checkstring(lua, 2))};
    luaL_argcheck(lua, command.kind < LEY_COMMAND_COUNT, 2, "no such command");
    const char *fields = ley_command_info_of(command.kind)->arguments;
    char field[16];
    /* A nil is an argument left out, unless it is the first: that is a slip, such as a failed find.
     */
    for (int index = 3, top = lua_gettop(lua), length;
         index <= top && sscanf(fields, "%15s%n", field, &length) == 1; index++, fields += length)
        if (!lua_isnil(lua, index) || index == 3)
            check_argument(lua, index, field, &command);
    ley_session_command(session, command);
    return 0;
}

/* commands() -> their names */
static int native_commands(lua_State *lua)
{
    lua_newtable(lua);
    for (ley_command_kind kind = 0; kind < LEY_COMMAND_COUNT; kind++) {
        lua_pushstring(lua, ley_command_info_of(kind)->name);
        ley_lua_append(lua);
    }
    return 1;
}

const luaL_Reg ley_script_command_natives[] = {
    {"command", native_command},
    {"commands", native_commands},
    {0},
};
