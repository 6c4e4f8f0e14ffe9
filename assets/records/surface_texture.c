#include "layout.h"

enum { TWO_DIMENSIONS = 2 };

static void layout(ley_codec *c, void *record)
{
    ley_surface_texture *texture = record;
    ley_u32(c, "category", &texture->category);
    ley_u8(c, "shape", &(uint8_t){TWO_DIMENSIONS});
    DAT_VALUES(c, ley_dat_count, "images", texture->images, texture->image_count, ley_hex32);
}

const ley_record_type ley_surface_texture_type = {"SurfaceTexture", sizeof(ley_surface_texture),
                                                  layout};
