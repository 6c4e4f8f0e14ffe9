/* Natives that read the character list, making a character, and the way into the world and out. */
#include "interpreter.h"

const luaL_Reg ley_script_lobby_natives[] = {
    {0},
};
