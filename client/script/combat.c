/* Natives that read targets, fighting and magic. */
#include "interpreter.h"

const luaL_Reg ley_script_combat_natives[] = {
    {0},
};
