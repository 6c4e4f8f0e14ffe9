/* Natives that read fellowships, allegiances, trade and player killing. */
#include "interpreter.h"

const luaL_Reg ley_script_society_natives[] = {
    {0},
};
