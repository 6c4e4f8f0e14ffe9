#include "lookup.h"

#include <leyline/text.h>

#include <SDL.h>
#include <stdatomic.h>

/* The system's resolver cannot be interrupted, so whichever side lets go last frees this. */
struct ley_lookup {
    atomic_int holders;
    _Atomic ley_lookup_state state; /* the thread writes what follows before it changes this */
    ley_address address;
    ley_error error;
    ley_arena arena;
    const char *name;
};

static int resolve(void *context)
{
    ley_lookup *lookup = context;
    bool found = ley_address_resolve(lookup->name, &lookup->address, &lookup->error);
    lookup->state = found ? LEY_LOOKUP_FOUND : LEY_LOOKUP_FAILED;
    ley_lookup_end(lookup);
    return 0;
}

ley_lookup *ley_lookup_begin(const char *name)
{
    ley_lookup *lookup = LEY_NEW(ley_lookup);
    lookup->holders = 2;
    lookup->name = ley_keep(&lookup->arena, name);
    SDL_Thread *thread = SDL_CreateThread(resolve, "lookup", lookup);
    if (!thread) {
        lookup->holders = 1;
        lookup->state = LEY_LOOKUP_FAILED;
        ley_fail(&lookup->error, "cannot look up %s: %s", name, SDL_GetError());
    }
    SDL_DetachThread(thread);
    return lookup;
}

ley_lookup_state ley_lookup_poll(ley_lookup *lookup, ley_address *address, ley_error *error)
{
    ley_lookup_state state = lookup->state;
    if (state == LEY_LOOKUP_FOUND)
        *address = lookup->address;
    else if (state == LEY_LOOKUP_FAILED)
        *error = lookup->error;
    return state;
}

void ley_lookup_end(ley_lookup *lookup)
{
    if (!lookup || --lookup->holders)
        return;
    ley_arena_free(&lookup->arena);
    free(lookup);
}
