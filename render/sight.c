/* Walks through a landblock's rooms from the camera. A room is walked again whenever its window
 * widens. That ends even in a loop of rooms, since each edge of a window is an edge of the picture
 * or of some opening. */
#include "rooms.h"

/* An eye this near an opening, on either side, sees through it in every direction. */
#define THRESHOLD (2 * LEY_NEAR_PLANE)

enum { MOST_CROSSINGS = 16 }; /* openings that one thing is followed through */

typedef struct {
    ley_rooms *rooms;
    const ley_view *view;
    vec3s corner; /* of the rooms' landblock */
    ley_room *first_waiting, *last_waiting;
    ley_window outdoors;
} walk;

void ley_rooms_hide(ley_rooms *rooms)
{
    for (size_t i = 0; i < rooms->listed_count; i++)
        rooms->listed[i]->listed = rooms->listed[i]->shown = false;
    rooms->listed_count = 0;
}

static void admit(const walk *w, ley_room *room)
{
    if (!room || room->walk == w->rooms->walk)
        return;
    room->walk = w->rooms->walk;
    room->window = LEY_WINDOW_SHUT;
    if (!room->listed)
        w->rooms->listed[w->rooms->listed_count++] = room;
    room->listed = true;
}

/* A walk that may enter only `first` and the cells of a list. */
static walk begin(ley_rooms *rooms, const ley_view *view, ley_room *first, const uint16_t *cells,
                  uint32_t count)
{
    walk w = {rooms, view, ley_block_offset(view->lens.cell, rooms->block->id),
              .outdoors = LEY_WINDOW_SHUT};
    rooms->walk++;
    admit(&w, first);
    for (uint32_t i = 0; i < count; i++)
        admit(&w, ley_rooms_find(rooms, cells[i]));
    return w;
}

static bool touches(const ley_opening *opening, ley_sphere sphere)
{
    return fabsf(ley_plane_distance(opening->plane, sphere.center)) <= sphere.radius &&
           ley_sphere_is_within(opening->bounds, sphere.radius, sphere.center);
}

static ley_window through(const walk *w, const ley_opening *opening, ley_window window)
{
    vec3s eye = glms_vec3_sub(w->view->lens.eye, w->corner);
    if (!w->view->culls || touches(opening, (ley_sphere){eye, THRESHOLD}))
        return window;
    if (ley_plane_distance(opening->plane, eye) <= 0)
        return LEY_WINDOW_SHUT;
    vec3s corners[LEY_MOST_CORNERS];
    uint32_t count = ley_opening_corners(opening, w->corner, corners);
    return ley_view_window_on(w->view, window, corners, count);
}

static void enter(walk *w, ley_room *room, ley_window window)
{
    if (!ley_window_widen(&room->window, window) || room->waiting)
        return;
    room->shown = room->waiting = true;
    room->next_waiting = NULL;
    *(w->first_waiting ? &w->last_waiting->next_waiting : &w->first_waiting) = room;
    w->last_waiting = room;
}

static void look_through(walk *w, const ley_opening *opening, ley_window window)
{
    if (!w->view->culls)
        admit(w, opening->beyond);
    if (opening->leads_outdoors)
        ley_window_widen(&w->outdoors, through(w, opening, window));
    else if (opening->beyond && opening->beyond->walk == w->rooms->walk)
        enter(w, opening->beyond, through(w, opening, window));
}

static void finish(walk *w)
{
    for (ley_room *room; (room = w->first_waiting);) {
        w->first_waiting = room->next_waiting;
        room->waiting = false;
        for (uint32_t i = 0; i < room->cell->record->portal_count; i++)
            look_through(w, &room->openings[i], room->window);
    }
}

ley_window ley_rooms_look_from(ley_rooms *rooms, const ley_view *view, ley_room *own)
{
    const ley_env_cell *record = own->cell->record;
    walk w = begin(rooms, view, own, record->visible_cells, record->visible_cell_count);
    enter(&w, own, view->window);
    finish(&w);
    return w.outdoors;
}

void ley_rooms_look_in(ley_rooms *rooms, const ley_view *view, const ley_entrance *entrance)
{
    walk w = begin(rooms, view, entrance->opening.beyond, entrance->doorway->visible_cells,
                   entrance->doorway->visible_cell_count);
    look_through(&w, &entrance->opening, view->window);
    finish(&w);
}

/* The rooms that a thing is known to reach into. */
typedef struct {
    const ley_room *rooms[MOST_CROSSINGS];
    size_t count;
} reach;

static void reach_into(reach *r, const ley_room *room)
{
    for (size_t i = 0; i < r->count; i++)
        if (r->rooms[i] == room)
            return;
    if (room && r->count < MOST_CROSSINGS)
        r->rooms[r->count++] = room;
}

bool ley_rooms_expose(const ley_rooms *rooms, const ley_room *room, ley_sphere bounds,
                      bool outdoors_shows)
{
    if (room ? room->shown : outdoors_shows)
        return true;
    reach r = {{room}, room != NULL};
    for (size_t i = 0; !room && i < rooms->entrance_count; i++)
        if (touches(&rooms->entrances[i].opening, bounds))
            reach_into(&r, rooms->entrances[i].opening.beyond);
    for (size_t i = 0; i < r.count; i++) {
        if (r.rooms[i]->shown)
            return true;
        for (uint32_t j = 0; j < r.rooms[i]->cell->record->portal_count; j++) {
            const ley_opening *opening = &r.rooms[i]->openings[j];
            if (!touches(opening, bounds))
                continue;
            if (opening->leads_outdoors && outdoors_shows)
                return true;
            reach_into(&r, opening->beyond);
        }
    }
    return false;
}
