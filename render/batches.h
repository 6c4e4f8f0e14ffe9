/* Gathers the pieces of every model in a frame, and draws like ones together. */
#pragma once

#include "placement.h"

typedef struct ley_batches ley_batches;

ley_batches *ley_batches_create(int anisotropy, ley_error *error);
void ley_batches_destroy(ley_batches *batches);

void ley_batches_clear(ley_batches *batches);
/* False if none of it is in view. */
bool ley_batches_add(ley_batches *batches, const ley_view *view, const ley_placement *placement);
/* Between the last addition and the first draw. */
void ley_batches_sort(ley_batches *batches);
/* With `tags`, each pixel's red, green and blue are a tag's bytes, lowest first. */
void ley_batches_draw(const ley_batches *batches, ley_pass pass, bool tags, ley_tally *tally);
