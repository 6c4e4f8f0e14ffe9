/* Where windows are, and which is in front. */
#include "paint.h"

#include <string.h>

#define USUAL_WIDTH 1280.0f /* the screen that default places are for */
#define USUAL_HEIGHT 720.0f
#define TALL 300.0f /* a window taller than this gives up the height that a screen lacks */
#define FURTHEST 1e5f

enum { MOST_PANES = 1000 };

static ley_pane *find(const ley_gui *gui, const char *name)
{
    uint32_t id = ley_gui_digest(0, name, 0);
    LEY_EACH (pane, &gui->panes)
        if ((*pane)->id == id)
            return *pane;
    return NULL;
}

ley_pane *ley_gui_pane(ley_gui *gui, const char *name)
{
    ley_pane *pane = find(gui, name);
    if (!pane) {
        pane = LEY_ARENA_NEW(&gui->lasting, ley_pane, 1);
        pane->name = ley_arena_copy(&gui->lasting, name, strlen(name) + 1);
        pane->id = ley_gui_digest(0, name, 0);
        LEY_PUSH(&gui->panes, pane);
    }
    return pane;
}

bool ley_pane_is_behind(const ley_pane *a, const ley_pane *b)
{
    return a->tier != b->tier ? a->tier < b->tier : a->raised < b->raised;
}

ley_pane *ley_gui_foremost(const ley_gui *gui, ley_tier tier)
{
    ley_pane *front = NULL;
    LEY_EACH (pane, &gui->panes)
        if ((*pane)->showed && (*pane)->tier == tier &&
            (!front || ley_pane_is_behind(front, *pane)))
            front = *pane;
    return front;
}

const char *ley_gui_front_window(const ley_gui *gui)
{
    const ley_pane *front = ley_gui_foremost(gui, LEY_TIER_FRAMED);
    return front ? front->name : NULL;
}

ley_rect ley_gui_window_rect(const ley_gui *gui, const char *name)
{
    const ley_pane *pane = find(gui, name);
    return pane ? pane->rect : (ley_rect){0};
}

ley_rect ley_gui_keep_on_screen(const ley_gui *gui, ley_rect rect)
{
    rect.width = fminf(roundf(rect.width), gui->screen.width);
    rect.height = fminf(roundf(rect.height), gui->screen.height);
    rect.x = glm_clamp(roundf(rect.x), 0, gui->screen.width - rect.width);
    rect.y = glm_clamp(roundf(rect.y), 0, gui->screen.height - rect.height);
    return rect;
}

/* Where a window of that place's size would be with no offset. */
static ley_point home_of(const ley_gui *gui, ley_window_place place)
{
    unsigned column = place.anchor % 3, row = place.anchor / 3;
    return (ley_point){(gui->screen.width - place.width) * (float)column / 2,
                       (gui->screen.height - place.height) * (float)row / 2};
}

static ley_window_place squeezed(const ley_gui *gui, const ley_gui_window_desc *desc)
{
    ley_window_place place = desc->place;
    float across = fminf(gui->screen.width / USUAL_WIDTH, 1);
    place.x *= across;
    place.width *= across;
    if (place.height > TALL)
        place.height -= fmaxf(USUAL_HEIGHT - gui->screen.height, 0);
    return place;
}

ley_rect ley_pane_locate(ley_gui *gui, const ley_pane *pane)
{
    const ley_gui_window_desc *desc = &pane->desc;
    if (desc->kind == LEY_WINDOW_SCREEN || desc->kind == LEY_WINDOW_VISTA)
        return gui->screen;
    ley_window_place place = pane->placed ? pane->place : squeezed(gui, desc);
    place.width = desc->least_width ? fmaxf(place.width, desc->least_width) : desc->place.width;
    place.height =
        desc->least_height ? fmaxf(place.height, desc->least_height) : desc->place.height;
    if (desc->kind == LEY_WINDOW_MODAL && !desc->place.height)
        place.height = LEY_TITLE + 2 * LEY_MARGIN + ley_gui_extent(gui, pane->id)->height;
    ley_point home = home_of(gui, place);
    return ley_gui_keep_on_screen(
        gui, (ley_rect){home.x + place.x, home.y + place.y, place.width, place.height});
}

/* It is anchored to the nearest part of the screen, so that it follows that when the size changes.
 */
void ley_pane_put(const ley_gui *gui, ley_pane *pane, ley_rect rect)
{
    pane->rect = rect = ley_gui_keep_on_screen(gui, rect);
    ley_point centre = ley_rect_centre(rect);
    int column = (int)glm_clamp(3 * centre.x / gui->screen.width, 0, 2);
    int row = (int)glm_clamp(3 * centre.y / gui->screen.height, 0, 2);
    pane->place = (ley_window_place){(ley_anchor)(3 * row + column), 0, 0, rect.width, rect.height};
    ley_point home = home_of(gui, pane->place);
    pane->place.x = rect.x - home.x;
    pane->place.y = rect.y - home.y;
    pane->placed = true;
}

bool ley_gui_next_place(const ley_gui *gui, size_t *cursor, const char **name,
                        ley_window_place *place)
{
    while (*cursor < gui->panes.count) {
        const ley_pane *pane = gui->panes.items[(*cursor)++];
        if (pane->placed) {
            *name = pane->name;
            *place = pane->place;
            return true;
        }
    }
    return false;
}

void ley_gui_restore_place(ley_gui *gui, const char *name, ley_window_place place)
{
    bool sane = (unsigned)place.anchor < LEY_ANCHORS && place.width > 0 && place.height > 0 &&
                fabsf(place.x) + fabsf(place.y) + place.width + place.height < FURTHEST;
    if (!sane || gui->panes.count >= MOST_PANES)
        return;
    ley_pane *pane = ley_gui_pane(gui, name);
    pane->place = place;
    pane->placed = true;
}

void ley_gui_reset_places(ley_gui *gui)
{
    LEY_EACH (pane, &gui->panes)
        (*pane)->placed = false;
}
