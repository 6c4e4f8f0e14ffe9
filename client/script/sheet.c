/* Natives that read the character's own numbers, and the settings that the server keeps. */
#include "interpreter.h"

const luaL_Reg ley_script_sheet_natives[] = {
    {0},
};
