#include "landscape.h"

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

bool ley_landscape_init(ley_landscape *landscape, ley_loader *loader, int range, ley_error *error)
{
    *landscape = (ley_landscape){.loader = loader, .range = range};
    landscape->slots = ley_alloc(slot_count(landscape), sizeof *landscape->slots);
    landscape->land = ley_land_create(loader, slot_count(landscape), error);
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
    slot->block = block;
    if (land && !slot->land)
        slot->land =
            ley_land_block_start(landscape->land, block, (size_t)(slot - landscape->slots));
    if (props && !slot->props)
        slot->props = ley_props_start(landscape->loader, block);
    return slot;
}

void ley_landscape_follow(ley_landscape *landscape, uint32_t cell)
{
    uint32_t block = 0;
    landscape->centre = cell && ley_block_beside(cell, 0, 0, &block) ? cell : 0;
    landscape->outlook = LEY_OUTLOOK_UNKNOWN;
    landscape->uncharted = false;
    let_go(landscape);
    if (!landscape->centre)
        return;
    const ley_props *own = ask_for(landscape, block, false, true)->props;
    landscape->outlook = ley_props_outlook(own, cell);
    landscape->uncharted = ley_props_lack(own, cell);
    if (ley_outlook_is_open(landscape->outlook))
        for (spiral s = spiral_of(landscape); spiral_next(&s);)
            ask_for(landscape, s.block, true, s.ring <= LEY_PROP_RANGE);
}

bool ley_landscape_add(ley_landscape *landscape, const ley_view *view, ley_batches *batches,
                       ley_doorways *doorways)
{
    ley_land_clear(landscape->land);
    if (landscape->outlook == LEY_OUTLOOK_UNKNOWN)
        return !landscape->centre;
    bool whole = true;
    for (spiral s = spiral_of(landscape); spiral_next(&s);) {
        const ley_landscape_slot *slot = slot_for(landscape, s.block);
        if (s.ring <= LEY_PROP_RANGE) {
            ley_props_add(slot->props, view, landscape->outlook, batches, doorways);
            whole &= ley_resource_ready(slot->props);
        }
        if (!ley_resource_ready(slot->land))
            whole &= !ley_outlook_is_open(landscape->outlook);
        else if (ley_outdoors_shows(landscape->outlook, doorways))
            ley_land_add(landscape->land, view, slot->land);
    }
    return whole;
}

bool ley_landscape_hides(const ley_landscape *landscape, uint32_t cell)
{
    bool indoors = ley_cell_is_indoors(cell);
    int apart = ley_blocks_apart(cell, landscape->centre);
    if (landscape->outlook == LEY_OUTLOOK_UNKNOWN)
        return true;
    if (landscape->outlook == LEY_OUTLOOK_SEALED && (!indoors || apart > 0))
        return true;
    if (!indoors)
        return false;
    const ley_landscape_slot *slot = slot_for(landscape, cell);
    return apart > LEY_PROP_RANGE || slot->block != ley_block_of(cell) || !slot->props ||
           ley_props_hide(slot->props, cell);
}
