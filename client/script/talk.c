/* Natives that read chat, and what the server tells and asks the player. */
#include "interpreter.h"

const luaL_Reg ley_script_talk_natives[] = {
    {0},
};
