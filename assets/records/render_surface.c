#include "layout.h"

static void layout(ley_codec *c, void *record)
{
    ley_render_surface *image = record;
    ley_u32(c, "category", &image->category);
    ley_u32(c, "width", &image->width);
    ley_u32(c, "height", &image->height);
    ley_hex32(c, "format", &image->format);
    uint32_t size = (uint32_t)image->data.size;
    ley_u32(c, NULL, &size);
    ley_dat_blob(c, "data", &image->data, size);
    if (image->format == LEY_PIXELS_P8 || image->format == LEY_PIXELS_INDEX16)
        ley_dat_reference(c, "palette", &image->palette);
}

const ley_record_type ley_render_surface_type = {"RenderSurface", sizeof(ley_render_surface),
                                                 layout};
