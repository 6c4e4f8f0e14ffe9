/* Natives that read houses, chess and contracts. */
#include "interpreter.h"

const luaL_Reg ley_script_pastimes_natives[] = {
    {0},
};
