/* Natives that let a gate name its subjects and have each frame checked. */
#include "host.h"

/* watch(guid, allowance...) */
static int native_watch(lua_State *lua)
{
    /* In the order of the LEY_MAY_ bits. */
    static const char *const allowances[] = {"pop",    "vanish", "fly",        "slide",
                                             "strain", "freeze", "correction", NULL};
    uint32_t may = 0;
    for (int index = 2; index <= lua_gettop(lua); index++)
        may |= 1u << luaL_checkoption(lua, index, NULL, allowances);
    ley_watch_subject(&gates_of(lua)->watch, (uint32_t)luaL_checkinteger(lua, 1), may);
    return 0;
}

/* cut(): forgets the subjects, and draws nothing until a character's camera is next set. */
static int native_cut(lua_State *lua)
{
    ley_watch_free(&gates_of(lua)->watch);
    ley_view_follow(gates_of(lua)->desc.view, NULL);
    return 0;
}

static void push_sighting(lua_State *lua, const ley_sighting *seen)
{
    lua_newtable(lua);
    ley_lua_set_position(lua, "drawn", seen->drawn);
    ley_lua_set_integer(lua, "pixels", seen->pixels);
    if (seen->has_height)
        ley_lua_set_number(lua, "height", seen->height);
    if (seen->continues) {
        ley_lua_set_number(lua, "step", seen->step);
        ley_lua_set_number(lua, "speed", seen->speed);
    }
}

/* check() -> the sightings by guid, and the fault if the frame just drawn has one */
static int native_check(lua_State *lua)
{
    ley_gates *gates = gates_of(lua);
    ley_error fault;
    bool sound = ley_watch_frame(&gates->watch, gates->desc.view, gates->desc.renderer, &fault);
    lua_newtable(lua);
    LEY_EACH (subject, &gates->watch.subjects) {
        push_sighting(lua, &subject->seen);
        lua_rawseti(lua, -2, subject->guid);
    }
    lua_pushstring(lua, sound ? NULL : fault.message);
    return 2;
}

const luaL_Reg ley_gates_watch_natives[] = {
    {"watch", native_watch},
    {"cut", native_cut},
    {"check", native_check},
    {0},
};
