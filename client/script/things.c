/* Natives that read items, containers, vendors and books. */
#include "interpreter.h"

const luaL_Reg ley_script_things_natives[] = {
    {0},
};
