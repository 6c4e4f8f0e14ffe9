/* The script's state, and the native functions that the Lua files build the API from. Each takes a
 * character as its number in the party. */
#pragma once

#include <leyline/native.h>

struct ley_script {
    ley_script_desc desc;
    lua_State *lua;
    lua_State *thread; /* the script runs here, and yields once a frame */
    double now;
    double deadline; /* on the real clock: when this step has run too long */
    size_t memory;   /* bytes that Lua holds */
    bool failed;
    ley_error failure;
    ley_arena scratch; /* for within one native call */
};

static inline ley_script *script_of(lua_State *lua)
{
    return *(ley_script **)lua_getextraspace(lua);
}

/* Emptied of whatever was in it. */
static inline ley_arena *fresh_scratch(lua_State *lua)
{
    ley_arena_reset(&script_of(lua)->scratch);
    return &script_of(lua)->scratch;
}

/* The session that the first argument names. */
ley_session *ley_script_check_session(lua_State *lua);

static inline const ley_game *ley_script_check_game(lua_State *lua)
{
    return ley_session_game(ley_script_check_session(lua));
}

/* object.c. Pushes the table that scripts know an object by. */
void ley_script_push_object(lua_State *lua, const ley_game *game, const ley_object *object);

/* Each file NAME.c has a list of natives. */
/* clang-format off */
#define LEY_SCRIPT_NATIVES(X) \
    X(camera) X(character) X(command) X(object) \
    X(lobby) X(sheet) X(things) X(combat) X(talk) X(society) X(pastimes)
/* clang-format on */

#define LEY_DECLARE_NATIVES(name) extern const luaL_Reg ley_script_##name##_natives[];
LEY_SCRIPT_NATIVES(LEY_DECLARE_NATIVES)
