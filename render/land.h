/* The ground. Each layer of each cell is a quad of its own: first come all the bases, and then the
 * masked layers are blended over them, so a plain cell costs one texture read. All the landblocks
 * share one buffer and one texture array, and take two draws. */
#pragma once

#include "loader.h"
#include "view.h"

typedef struct ley_land ley_land;
typedef struct ley_land_block ley_land_block; /* a resource */

/* With room for this many landblocks at once. */
ley_land *ley_land_create(ley_loader *loader, size_t slot_count, int anisotropy, ley_error *error);
/* After the loader, whose workers may be using it. */
void ley_land_destroy(ley_land *land);

/* No other landblock may be using the slot. */
ley_land_block *ley_land_block_start(ley_land *land, uint32_t block, size_t slot);

void ley_land_clear(ley_land *land);
/* The landblock must be ready. */
void ley_land_add(ley_land *land, const ley_view *view, const ley_land_block *block);
/* Without `painted`, only the bases are drawn. */
void ley_land_draw(const ley_land *land, bool painted, ley_tally *tally);
