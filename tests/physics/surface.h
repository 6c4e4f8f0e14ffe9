/* Everything that the remote path can change about a body, checked all at once. */
#pragma once

#include "stage.h"

#define FOR_GUID(test, suffix, guid)                                                               \
    {                                                                                              \
#test suffix, test, ley_stage_open, ley_stage_close, &(uint32_t)                           \
        {                                                                                          \
            guid                                                                                   \
        }                                                                                          \
    }
/* Lists a scenario twice: for another player, and for a creature. */
#define FOR_BOTH(test)                                                                             \
    FOR_GUID(test, "/player", 0x50000002u), FOR_GUID(test, "/creature", 0x80000002u)

typedef struct {
    ley_position body; /* and so the render entity, its draw bucket and the shadow */
    bool waiting;      /* then there is no shadow */
    size_t queue_depth;
    uint32_t leash_armings;
    uint32_t server_cell;
    ley_position server;
    double server_time;
    bool has_pace;
    vec3s pace;
    uint32_t playing;
} surface;

/* The scenario's body as it is now. Change what ought to change, and assert the rest has not. */
surface ley_surface_of(const stage *s);
/* Sends a position, and notes in `want` the bookkeeping that every position gets. */
void ley_surface_send(stage *s, surface *want, ley_message position);

#define assert_surface(s, want) ley_assert_surface(s, want, __FILE__, __LINE__)
/* For a body whose course is not known to the millimetre: all of it is where the body is. */
#define assert_all_together(s) assert_surface(s, ley_surface_of(s))

void ley_assert_surface(stage *s, surface want, const char *file, int line);
