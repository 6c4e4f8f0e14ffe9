/* A soft spot beneath each scene object, which shows how high it is. It darkens whatever has been
 * drawn in the column below, so it lies on slopes, stairs and floors alike. */
#pragma once

#include "batches.h"
#include "target.h"

typedef struct {
    vec3s foot;
    float radius;
    float darkness;
} ley_shadow;

typedef struct {
    GLuint program;
    ley_stream stream;
    LEY_ARRAY(ley_shadow) spots;
} ley_shadows;

bool ley_shadows_init(ley_shadows *shadows, ley_error *error);
void ley_shadows_free(ley_shadows *shadows);

void ley_shadows_add(ley_shadows *shadows, const ley_view *view, const ley_placement *placement);
void ley_shadows_draw(const ley_shadows *shadows, const ley_target *target, ley_tally *tally);
