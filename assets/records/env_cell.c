#include "layout.h"

enum { SEEN_OUTSIDE = 1, HAS_STATICS = 2, HAS_RESTRICTION = 8 };

/* An id of a known type, stored as its low word. */
static inline void short_id(ley_codec *c, const char *name, uint32_t *id, uint32_t type)
{
    uint32_t low = *id - type;
    ley_dat_u16(c, name, &low);
    if (ley_reading(c))
        *id = type + low;
    ley_dat_refer(c, *id);
}

static void portal_layout(ley_codec *c, ley_cell_portal *portal)
{
    ley_hex16(c, "flags", &portal->flags);
    ley_u16(c, "polygon", &portal->polygon);
    ley_hex16(c, "other_cell", &portal->other_cell);
    ley_u16(c, "other_portal", &portal->other_portal);
}

static void layout(ley_codec *c, void *record)
{
    ley_env_cell *cell = record;
    uint32_t flags = (cell->seen_outside ? SEEN_OUTSIDE : 0u) |
                     (cell->static_count ? HAS_STATICS : 0u) |
                     (cell->restriction_guid ? HAS_RESTRICTION : 0u);
    ley_hex32(c, "flags", &flags);
    ley_dat_flag(c, &cell->seen_outside, flags, SEEN_OUTSIDE);
    ley_hex32(c, NULL, &(uint32_t){cell->id}); /* a second time */
    ley_dat_u8(c, NULL, &cell->surface_count);
    ley_dat_u8(c, NULL, &cell->portal_count);
    ley_dat_u16(c, NULL, &cell->visible_cell_count);

    LEY_LIST_DO(c, "surfaces", cell->surfaces, cell->surface_count,
                short_id(c, "surface", &cell->surfaces[i_], LEY_ID_SURFACE));
    short_id(c, "environment", &cell->environment, LEY_ID_ENVIRONMENT);
    ley_u16(c, "structure", &cell->structure);
    ley_dat_frame(c, &cell->frame);
    DAT_FLAT_DO(c, "portals", cell->portals, cell->portal_count,
                (ley_begin_group(c, "portals"), portal_layout(c, &cell->portals[i_]), ley_end(c)));
    DAT_FLAT_DO(c, "visible_cells", cell->visible_cells, cell->visible_cell_count,
                ley_hex16(c, "visible_cells", &cell->visible_cells[i_]));
    if (flags & HAS_STATICS)
        DAT_LIST(c, ley_dat_count, "statics", cell->statics, cell->static_count,
                 ley_dat_static_object);
    if (flags & HAS_RESTRICTION)
        ley_hex32(c, "restriction_guid", &cell->restriction_guid);
}

const ley_record_type ley_env_cell_type = {"EnvCell", sizeof(ley_env_cell), layout};
