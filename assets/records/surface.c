#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_surface *surface = record;
    ley_hex32(c, "flags", &surface->flags);
    if (surface->flags & LEY_SURFACE_TEXTURED) {
        ley_dat_reference(c, "texture", &surface->texture);
        ley_dat_reference(c, "palette", &surface->palette);
    } else {
        ley_hex32(c, "color", &surface->color);
    }
    ley_dat_float(c, "translucency", &surface->translucency);
    ley_dat_float(c, "luminosity", &surface->luminosity);
    ley_dat_float(c, "diffuse", &surface->diffuse);
}

const ley_record_type ley_surface_type = {"Surface", sizeof(ley_surface), layout};
