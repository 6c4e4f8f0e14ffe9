/* The XML lists of servers that launchers keep. */
#pragma once

#include <leyline/servers.h>

typedef LEY_ARRAY(ley_listed_server) ley_server_list;

/* Appends a file's servers, with strings from `arena`. One that cannot be used is only tallied. */
bool ley_server_list_read(const char *path, ley_arena *arena, ley_server_list *list,
                          ley_import_tally *tally, ley_error *error);

/* As HOST:PORT with no spaces, and the usual port if it had none. NULL if it is no address. */
const char *ley_plain_address(const char *text, ley_arena *arena);
