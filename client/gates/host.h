/* The state behind `host`, the table of natives that library/ builds the gates' API from. */
#pragma once

#include "watch.h"

#include <leyline/gates.h>
#include <leyline/map.h>
#include <leyline/native.h>

struct ley_gates {
    ley_gates_desc desc;
    ley_script *script;
    bool interrupted;
    ley_watch watch;
    struct cJSON *report;
    ley_map plots;       /* the landblocks surveyed so far */
    ley_physics *survey; /* holds their ground, and no body */
    ley_arena scratch;   /* for within one native call */
};

static inline ley_gates *gates_of(lua_State *lua)
{
    return lua_touserdata(lua, lua_upvalueindex(1));
}

extern const luaL_Reg ley_gates_picture_natives[];
extern const luaL_Reg ley_gates_report_natives[];
extern const luaL_Reg ley_gates_solid_natives[];
extern const luaL_Reg ley_gates_survey_natives[];
extern const luaL_Reg ley_gates_watch_natives[];

/* The landblock of `cell`, held until the gates close; NULL if the DATs lack it. */
const ley_block *ley_gates_block(ley_gates *gates, uint32_t cell);

void ley_gates_free_report(ley_gates *gates);
void ley_gates_free_survey(ley_gates *gates);
