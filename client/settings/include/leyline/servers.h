/* The servers that the login screen offers, as kept in servers.ini: imported from other programs'
 * lists, or written there by the user. Nothing here looks a host up. With a NULL folder there are
 * none, and nothing is saved. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

/* No string is NULL. */
typedef struct {
    const char *name;
    const char *address;  /* HOST:PORT. In any letter case, it names one server */
    const char *emulator; /* such as ACE or GDLE; empty if nobody said */
    const char *description;
    const char *id; /* in the community's list; empty if the entry is the user's own */
} ley_listed_server;

typedef struct {
    ley_listed_server *items; /* ACE's first, and then by name */
    size_t count;
} ley_listed_servers;

bool ley_runs_ace(const ley_listed_server *server);
/* The one at an address however it was typed, or NULL. */
const ley_listed_server *ley_servers_find(ley_listed_servers servers, const char *address);

/* False if some of the file was not understood; `servers` still has the rest. */
bool ley_servers_read(const char *folder, ley_arena *arena, ley_listed_servers *servers,
                      ley_error *error);

typedef struct {
    size_t added, known, skipped;
    ley_error first_skipped; /* its file, line and cause */
} ley_import_tally;

/* Merges in the community's Servers.xml or ThwargLauncher's UserServerList.xml. An entry that came
 * from the community is brought up to date, and one of the user's own is never changed. False, with
 * nothing changed, if either file is not understood. */
bool ley_servers_import(const char *folder, const char *path, ley_import_tally *tally,
                        ley_error *error);
bool ley_servers_remove(const char *folder, const char *address, ley_error *error);
