/* The script's state, and the native functions that prelude.lua builds the API from. Each takes a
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

/* The session that the first argument names. */
ley_session *ley_script_check_session(lua_State *lua);

extern const luaL_Reg ley_script_camera_natives[];
extern const luaL_Reg ley_script_character_natives[];
extern const luaL_Reg ley_script_object_natives[];
