#include "landscape.h"

#include <leyline/patches.h>

#include <limits.h>

enum {
    SLACK = 1
}; /* landblocks kept past the range, so that pacing a border loads nothing twice */

static int side_of(const ley_landscape *landscape)
{
    return 2 * (landscape->range + SLACK) + 1;
}

static size_t slot_count(const ley_landscape *landscape)
{
    return (size_t)side_of(landscape) * (size_t)side_of(landscape);
}

static ley_landscape_slot *slot_for(const ley_landscape *landscape, uint32_t cell)
{
    int side = side_of(landscape);
    return &landscape->slots[ley_block_x(cell) % side * side + ley_block_y(cell) % side];
}

bool ley_landscape_init(ley_landscape *landscape, ley_loader *loader, int range, int anisotropy,
                        ley_error *error)
{
    *landscape = (ley_landscape){.loader = loader, .range = range};
    landscape->slots = ley_alloc(slot_count(landscape), sizeof *landscape->slots);
    landscape->land = ley_land_create(loader, slot_count(landscape), anisotropy, error);
    return landscape->land;
}

void ley_landscape_free(ley_landscape *landscape)
{
    ley_land_destroy(landscape->land);
    free(landscape->slots);
}

/* Visits the landblocks in range, nearest ring first. */
typedef struct {
    uint32_t centre;
    int range;
    int ring, step;
    uint32_t block; /* the one reached */
} spiral;

static spiral spiral_of(const ley_landscape *landscape)
{
    bool open = ley_outlook_is_open(landscape->outlook);
    return (spiral){.centre = landscape->centre, .range = open ? landscape->range : 0, .step = -1};
}

static bool spiral_next(spiral *s)
{
    for (;;) {
        if (++s->step >= (s->ring ? 8 * s->ring : 1)) {
            s->ring++;
            s->step = 0;
        }
        if (s->ring > s->range)
            return false;
        int r = s->ring, along = s->step / 4 - r;
        const int sides[4][2] = {{along, -r}, {r, along}, {-along, r}, {-r, -along}};
        if (ley_block_beside(s->centre, sides[s->step % 4][0], sides[s->step % 4][1], &s->block))
            return true;
    }
}

static void let_go(ley_landscape *landscape)
{
    for (size_t i = 0; i < slot_count(landscape); i++) {
        ley_landscape_slot *slot = &landscape->slots[i];
        int apart = landscape->centre ? ley_blocks_apart(slot->block, landscape->centre) : INT_MAX;
        if (apart > LEY_PROP_RANGE + SLACK || apart > landscape->range + SLACK) {
            ley_resource_release(slot->props);
            slot->props = NULL;
        }
        if (apart > landscape->range + SLACK) {
            ley_resource_release(slot->land);
            slot->land = NULL;
        }
    }
}

static ley_landscape_slot *ask_for(ley_landscape *landscape, uint32_t block, bool land, bool props)
{
    ley_landscape_slot *slot = slot_for(landscape, block);
    if (!slot->land && !slot->props)
        *slot = (ley_landscape_slot){
            .block = block, .edition = ley_block_edition(landscape->loader->assets, block)};
    if (land && !slot->land)
        slot->land =
            ley_land_block_start(landscape->land, block, (size_t)(slot - landscape->slots));
    if (props && !slot->props)
        slot->props = ley_props_start(landscape->loader, block);
    return slot;
}

static void find_camera(ley_landscape *landscape, const ley_props *own)
{
    bool indoors = ley_cell_is_indoors(landscape->centre), known = own->resource.uploaded;
    if (indoors && !known)
        return;
    ley_room *room = indoors ? ley_rooms_find(&own->rooms, landscape->centre) : NULL;
    landscape->room = room;
    landscape->uncharted = known && (!own->block || (indoors && !room));
    if (room)
        landscape->outlook =
            room->cell->record->seen_outside ? LEY_OUTLOOK_ROOM : LEY_OUTLOOK_SEALED;
    else
        landscape->outlook = LEY_OUTLOOK_OUTDOORS;
}

static void drop_patched(ley_landscape *landscape)
{
    for (size_t i = 0; i < slot_count(landscape); i++) {
        ley_landscape_slot *slot = &landscape->slots[i];
        if (slot->edition != ley_block_edition(landscape->loader->assets, slot->block)) {
            ley_resource_release(slot->props);
            ley_resource_release(slot->land);
            *slot = (ley_landscape_slot){0};
        }
    }
}

/* Nearest first. False if the loader was swamped, and the rest must wait. */
static bool ask_around(ley_landscape *landscape)
{
    for (spiral s = spiral_of(landscape); spiral_next(&s);) {
        if (ley_loader_is_swamped(landscape->loader))
            return false;
        ask_for(landscape, s.block, true, s.ring <= LEY_PROP_RANGE);
    }
    return true;
}

void ley_landscape_follow(ley_landscape *landscape, uint32_t cell)
{
    uint32_t block = 0, was = landscape->centre;
    uint32_t patches = ley_patches_revision(landscape->loader->assets);
    landscape->centre = cell && ley_block_beside(cell, 0, 0, &block) ? cell : 0;
    landscape->outlook = LEY_OUTLOOK_UNKNOWN;
    landscape->room = NULL;
    landscape->uncharted = false;
    if (patches != landscape->patches) {
        landscape->patches = patches;
        landscape->has_asked = false;
        drop_patched(landscape);
    }
    if (!was || !landscape->centre || ley_block_of(was) != block) {
        landscape->has_asked = false;
        let_go(landscape);
    }
    if (!landscape->centre)
        return;
    find_camera(landscape, ask_for(landscape, block, false, true)->props);
    if (ley_outlook_is_open(landscape->outlook) && !landscape->has_asked)
        landscape->has_asked = ask_around(landscape);
}

bool ley_landscape_is_whole(const ley_landscape *landscape)
{
    for (spiral s = spiral_of(landscape); landscape->centre && spiral_next(&s);) {
        const ley_landscape_slot *slot = slot_for(landscape, s.block);
        if ((s.ring <= LEY_PROP_RANGE && !ley_resource_ready(slot->props)) ||
            (ley_outlook_is_open(landscape->outlook) && !ley_resource_ready(slot->land)))
            return false;
    }
    return true;
}

/* NULL unless they are loaded, and near enough to be drawn from where the camera is. */
static ley_props *props_of(const ley_landscape *landscape, uint32_t cell)
{
    int apart = ley_blocks_apart(cell, landscape->centre);
    if (apart > LEY_PROP_RANGE || apart > spiral_of(landscape).range)
        return NULL;
    const ley_landscape_slot *slot = slot_for(landscape, cell);
    bool held = slot->block == ley_block_of(cell) && slot->props;
    return held && slot->props->resource.uploaded ? slot->props : NULL;
}

static void find_outdoors(const ley_landscape *landscape, ley_gathering *g)
{
    ley_window window = g->view.window;
    if (landscape->room) {
        ley_rooms *rooms = &props_of(landscape, landscape->centre)->rooms;
        ley_rooms_hide(rooms);
        ley_window ways_out = ley_rooms_look_from(rooms, &g->view, landscape->room);
        window = g->view.culls ? ways_out : window;
    }
    g->doorways.indoors = landscape->room;
    g->outdoors_shows = ley_outlook_is_open(landscape->outlook) && ley_window_is_open(window);
    if (g->outdoors_shows)
        g->outdoors = ley_view_narrowed(&g->view, window);
}

void ley_landscape_add(ley_landscape *landscape, ley_gathering *gathering)
{
    ley_land_clear(landscape->land);
    if (landscape->outlook == LEY_OUTLOOK_UNKNOWN)
        return;
    find_outdoors(landscape, gathering);
    for (size_t i = 0; gathering->outdoors_shows && i < slot_count(landscape); i++)
        __builtin_prefetch(landscape->slots[i].land);
    for (spiral s = spiral_of(landscape); spiral_next(&s);) {
        ley_land_block *land = slot_for(landscape, s.block)->land;
        if (gathering->outdoors_shows && ley_resource_ready(land))
            ley_land_add(landscape->land, &gathering->outdoors, land);
        ley_props *props = props_of(landscape, s.block);
        if (!props)
            continue;
        if (s.ring > 0 || !landscape->room)
            ley_rooms_hide(&props->rooms);
        if (gathering->outdoors_shows)
            ley_props_add_outdoors(props, gathering);
        ley_props_add_rooms(props, gathering);
    }
}

bool ley_landscape_expose(const ley_landscape *landscape, ley_gathering *gathering, uint32_t cell,
                          ley_placement *placement)
{
    if (gathering->scene->in_portal_space) {
        placement->whole.luminosity = 1;
        return true;
    }
    if (landscape->outlook == LEY_OUTLOOK_UNKNOWN)
        return false;
    bool indoors = ley_cell_is_indoors(cell);
    if (!indoors && gathering->outdoors_shows)
        return true;
    const ley_props *props = props_of(landscape, cell);
    return props &&
           ley_props_expose(props, gathering, indoors ? ley_rooms_find(&props->rooms, cell) : NULL,
                            ley_placement_bounds(placement), &placement->lighting);
}
