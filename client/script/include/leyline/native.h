/* For rooms that give a script functions of their own, as the gates do. */
#pragma once

#include <leyline/script.h>

#include <lauxlib.h>
#include <lua.h>

/* Globals set here before the first step are the script's too. */
lua_State *ley_script_lua(const ley_script *script);

/* Compiles Lua text and pushes it as a function; false pushes nothing. An error raised within a
 * `library` is blamed on the line that called it. */
bool ley_lua_load(lua_State *lua, const char *name, ley_bytes source, bool library,
                  ley_error *error);
/* The same for a user's file. */
bool ley_lua_load_file(lua_State *lua, const char *path, ley_error *error);

/* Moves the top of the stack to the end of the list beneath it. */
void ley_lua_append(lua_State *lua);

/* Each sets a field of the table on top of the stack. A NULL string, like a position with no cell,
 * is nil. */
void ley_lua_set_number(lua_State *lua, const char *key, double value);
void ley_lua_set_integer(lua_State *lua, const char *key, lua_Integer value);
void ley_lua_set_boolean(lua_State *lua, const char *key, bool value);
void ley_lua_set_string(lua_State *lua, const char *key, const char *value);
void ley_lua_set_position(lua_State *lua, const char *key, ley_position position);

/* A field of the table at `index`, or `otherwise` if it is nil. One of the wrong type raises an
 * error. The string lasts as long as the table holds it. */
float ley_lua_get_number(lua_State *lua, int index, const char *key, float otherwise);
uint32_t ley_lua_get_id(lua_State *lua, int index, const char *key, uint32_t otherwise);
bool ley_lua_get_boolean(lua_State *lua, int index, const char *key);
const char *ley_lua_get_string(lua_State *lua, int index, const char *key, const char *otherwise);

/* A position is {cell, x, y, z, heading}. Checking raises an error unless it is a possible one. */
void ley_lua_push_position(lua_State *lua, ley_position position);
ley_position ley_lua_check_position(lua_State *lua, int index);
