/* A landblock's indoor cells, and which of them can be seen. Sight goes from room to room through
 * their openings, and each narrows the window that it came in by. Places here are measured from the
 * corner of the rooms' own landblock. */
#pragma once

#include "lamps.h"
#include "view.h"

typedef struct ley_room ley_room;

/* A way from one room into another, out of one, or into one from outdoors. */
typedef struct {
    const ley_geometry *geometry;
    const ley_polygon *polygon;
    ley_frame frame;
    bool reversed;   /* it is entered from the back of its polygon */
    ley_plane plane; /* it is entered from the positive side */
    ley_sphere bounds;
    bool leads_outdoors;
    ley_room *beyond; /* NULL if it does, or if the DATs lack the cell */
} ley_opening;

enum { LEY_MOST_CORNERS = 255 };

/* Counter-clockwise from the side it is entered from, and moved by `offset`. Returns how many. */
uint32_t ley_opening_corners(const ley_opening *opening, vec3s offset,
                             vec3s corners[LEY_MOST_CORNERS]);

struct ley_room {
    const ley_block_cell *cell;
    ley_sphere bounds;
    ley_opening *openings; /* one for each of the cell's portals */
    ley_fixtures fixtures; /* those that may shine on it */

    bool listed; /* in this frame: a list of visible cells has named it */
    bool shown;  /* and sight has reached it */

    uint64_t walk; /* the last that might enter it */
    ley_window window;
    ley_room *next_waiting;
    bool waiting;
};

typedef struct {
    ley_opening opening;
    const ley_doorway *doorway;
} ley_entrance;

typedef struct {
    const ley_block *block;
    ley_room *rooms; /* in the order of its cells */
    ley_entrance *entrances;
    size_t entrance_count;
    ley_room **listed;
    size_t listed_count;
    uint64_t walk;
} ley_rooms;

/* For a worker. `block` can be NULL. */
ley_rooms ley_rooms_of(ley_assets *assets, const ley_block *block, ley_arena *arena);
/* By the id's low word. NULL if there is no such room. */
ley_room *ley_rooms_find(const ley_rooms *rooms, uint32_t cell);

/* Each frame starts with this. */
void ley_rooms_hide(ley_rooms *rooms);
/* Shows what can be seen from the camera's room, and returns the window on the outdoors. */
ley_window ley_rooms_look_from(ley_rooms *rooms, const ley_view *view, ley_room *own);
/* Shows what can be seen through an entrance, from the view's window on the outdoors. */
void ley_rooms_look_in(ley_rooms *rooms, const ley_view *view, const ley_entrance *entrance);

/* Whether something in `room`, or outdoors for NULL, is in a place that shows or juts into one. */
bool ley_rooms_expose(const ley_rooms *rooms, const ley_room *room, ley_sphere bounds,
                      bool outdoors_shows);
