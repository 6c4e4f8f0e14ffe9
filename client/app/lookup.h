/* Finds a server's address on a thread of its own, since a name can take many seconds. */
#pragma once

#include <leyline/socket.h>

typedef struct ley_lookup ley_lookup;

typedef enum { LEY_LOOKUP_WAITING, LEY_LOOKUP_FOUND, LEY_LOOKUP_FAILED } ley_lookup_state;

/* `name` is HOST:PORT, and is copied. */
ley_lookup *ley_lookup_begin(const char *name);
/* Fills in one of the two, once it is no longer waiting. */
ley_lookup_state ley_lookup_poll(ley_lookup *lookup, ley_address *address, ley_error *error);
/* Returns at once, whether or not there is an answer. NULL is allowed. */
void ley_lookup_end(ley_lookup *lookup);
