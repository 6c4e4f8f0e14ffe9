/* Passing our values to and from Lua. */
#include <leyline/native.h>

#include <leyline/os.h>

#include <math.h>
#include <string.h>

/* Beyond any number that a script has a use for, and well within a float. */
#define LARGEST_NUMBER 1e6

static ley_bytes skip_byte_order_mark(ley_bytes text)
{
    static const uint8_t mark[] = {0xEF, 0xBB, 0xBF};
    if (text.size < sizeof mark || memcmp(text.data, mark, sizeof mark) != 0)
        return text;
    return (ley_bytes){text.data + sizeof mark, text.size - sizeof mark};
}

bool ley_lua_load(lua_State *lua, const char *name, ley_bytes source, bool library,
                  ley_error *error)
{
    source = skip_byte_order_mark(source);
    if (source.size > 0 && source.data[0] == LUA_SIGNATURE[0])
        return ley_fail(error, "%s is compiled Lua; give its source text instead", name);
    /* The prelude tells the two kinds of chunk apart by these forms of name. */
    const char *chunk = lua_pushfstring(lua, library ? "=[%s]" : "@%s", name);
    int status = luaL_loadbufferx(lua, (const char *)source.data, source.size, chunk, "t");
    lua_remove(lua, -2);
    if (status == LUA_OK)
        return true;
    ley_fail(error, "%s", lua_tostring(lua, -1));
    lua_pop(lua, 1);
    return false;
}

bool ley_lua_load_file(lua_State *lua, const char *path, ley_error *error)
{
    ley_bytes source;
    if (!ley_file_map(path, &source, error))
        return false;
    bool loaded = ley_lua_load(lua, path, source, false, error);
    ley_file_unmap(source);
    return loaded;
}

void ley_lua_append(lua_State *lua)
{
    lua_rawseti(lua, -2, (lua_Integer)lua_rawlen(lua, -2) + 1);
}

void ley_lua_set_number(lua_State *lua, const char *key, double value)
{
    lua_pushnumber(lua, value);
    lua_setfield(lua, -2, key);
}

void ley_lua_set_integer(lua_State *lua, const char *key, lua_Integer value)
{
    lua_pushinteger(lua, value);
    lua_setfield(lua, -2, key);
}

void ley_lua_set_boolean(lua_State *lua, const char *key, bool value)
{
    lua_pushboolean(lua, value);
    lua_setfield(lua, -2, key);
}

void ley_lua_set_string(lua_State *lua, const char *key, const char *value)
{
    lua_pushstring(lua, value);
    lua_setfield(lua, -2, key);
}

void ley_lua_set_position(lua_State *lua, const char *key, ley_position position)
{
    if (position.cell == 0)
        return;
    ley_lua_push_position(lua, position);
    lua_setfield(lua, -2, key);
}

/* Pushes the field, which must be nil or of `type`. False if it is nil. Raw, so that the table
 * itself holds what it gives. */
static bool push_field(lua_State *lua, int index, const char *key, int type)
{
    if (!lua_istable(lua, index))
        luaL_error(lua, "expected a table, not %s", luaL_typename(lua, index));
    index = lua_absindex(lua, index);
    lua_pushstring(lua, key);
    int found = lua_rawget(lua, index);
    if (found != type && found != LUA_TNIL)
        luaL_error(lua, "'%s' must be a %s", key, lua_typename(lua, type));
    return found == type;
}

float ley_lua_get_number(lua_State *lua, int index, const char *key, float otherwise)
{
    bool given = push_field(lua, index, key, LUA_TNUMBER);
    double value = lua_tonumber(lua, -1);
    lua_pop(lua, 1);
    if (!(fabs(value) <= LARGEST_NUMBER))
        luaL_error(lua, "'%s' is out of range", key);
    return given ? (float)value : otherwise;
}

uint32_t ley_lua_get_id(lua_State *lua, int index, const char *key, uint32_t otherwise)
{
    bool given = push_field(lua, index, key, LUA_TNUMBER);
    int whole;
    lua_Integer value = lua_tointegerx(lua, -1, &whole);
    lua_pop(lua, 1);
    if (given && (!whole || value < 0 || value > UINT32_MAX))
        luaL_error(lua, "'%s' must be a whole number from 0 to 0xFFFFFFFF", key);
    return given ? (uint32_t)value : otherwise;
}

bool ley_lua_get_boolean(lua_State *lua, int index, const char *key)
{
    bool value = push_field(lua, index, key, LUA_TBOOLEAN) && lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return value;
}

const char *ley_lua_get_string(lua_State *lua, int index, const char *key, const char *otherwise)
{
    const char *value =
        push_field(lua, index, key, LUA_TSTRING) ? lua_tostring(lua, -1) : otherwise;
    lua_pop(lua, 1);
    return value;
}

void ley_lua_push_position(lua_State *lua, ley_position position)
{
    lua_newtable(lua);
    ley_lua_set_integer(lua, "cell", position.cell);
    ley_lua_set_number(lua, "x", position.frame.origin.x);
    ley_lua_set_number(lua, "y", position.frame.origin.y);
    ley_lua_set_number(lua, "z", position.frame.origin.z);
    ley_lua_set_number(lua, "heading", ley_heading_of(position.frame.rotation));
}

ley_position ley_lua_check_position(lua_State *lua, int index)
{
    ley_position position = {0};
    if (lua_istable(lua, index)) {
        position.cell = ley_lua_get_id(lua, index, "cell", 0);
        position.frame.origin.x = ley_lua_get_number(lua, index, "x", NAN);
        position.frame.origin.y = ley_lua_get_number(lua, index, "y", NAN);
        position.frame.origin.z = ley_lua_get_number(lua, index, "z", NAN);
        position.frame.rotation =
            ley_heading_rotation(ley_lua_get_number(lua, index, "heading", 0));
    }
    if (!ley_position_is_valid(position))
        luaL_error(lua, "expected a position, such as {cell = 0xA9B40019, x = 84, y = 7, z = 94}");
    return position;
}
