/* Finds what other programs have put on this machine, under Wine too. Each is NULL if it is in none
 * of the usual places. */
#pragma once

#include <leyline/memory.h>

/* The game's files: in the current folder, beside the program, or where retail installs them. */
const char *ley_search_dats(ley_arena *arena);
/* The folder in which ThwargLauncher keeps its lists of servers. */
const char *ley_search_server_lists(ley_arena *arena);
