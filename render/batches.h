/* Gathers the pieces of every model in a frame, and draws like ones together. */
#pragma once

#include "look.h"

/* In the order they are drawn. */
typedef enum {
    LEY_PASS_FIXED,   /* what shadows fall on */
    LEY_PASS_MOVING,  /* scene objects */
    LEY_PASS_BLENDED, /* whatever shows what is behind it, farthest first */
} ley_pass;

/* A look, somewhere. */
typedef struct {
    const ley_look *look; /* ready */
    ley_frame frame;
    float scale, translucency;
    const ley_frame *pose; /* parts past `pose_count` are at rest */
    size_t pose_count;
    bool indoors;
    uint32_t tag; /* what the id pass shows: 24 bits, and 0 for anything but a scene object */
} ley_placement;

typedef struct ley_batches ley_batches;

ley_batches *ley_batches_create(ley_error *error);
void ley_batches_destroy(ley_batches *batches);

void ley_batches_clear(ley_batches *batches);
/* False if none of it is in view. */
bool ley_batches_add(ley_batches *batches, const ley_view *view, const ley_placement *placement);
/* Between the last addition and the first draw. */
void ley_batches_sort(ley_batches *batches);
/* With `tags`, each pixel's red, green and blue are a tag's bytes, lowest first. */
void ley_batches_draw(const ley_batches *batches, ley_pass pass, bool tags, ley_tally *tally);
