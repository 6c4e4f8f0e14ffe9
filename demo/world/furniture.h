/* What stands in rooms and streets. Each faces +y, and what hangs on a wall has the wall behind its
 * origin. */
#pragma once

#include "kit/model.h"

maker ley_demo_table, ley_demo_stool, ley_demo_bed, ley_demo_counter, ley_demo_bookcase,
    ley_demo_rug, ley_demo_barrel, ley_demo_cask, ley_demo_crate, ley_demo_banner;

/* These give light. A chandelier's origin is on the ceiling. */
maker ley_demo_sconce, ley_demo_hearth, ley_demo_brazier, ley_demo_chandelier, ley_demo_lamp;

/* A slab on four legs, solid all through. `size` is from the middle of its foot. */
void ley_demo_add_trestle(model *m, vec3s size);
/* A prop that is not drawn from more than 70 m. */
uint32_t ley_demo_small_prop(model *m, ley_setup setup);
