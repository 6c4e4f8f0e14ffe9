/* What is drawn over the world: the scene's lines, then its canvas. */
#pragma once

#include "gl.h"
#include "quads.h"

#include <leyline/scene.h>

typedef struct {
    vec3s position;
    ley_colour colour;
} ley_line_end;

typedef struct {
    GLuint line_program, quad_program, plate_program;
    ley_stream lines, quads;
    LEY_ARRAY(ley_line_end) line_ends;
    LEY_ARRAY(ley_quad) layered; /* the canvas's quads, lowest layer first */
    GLuint sheet, atlas;
    uint64_t sheet_stamp, atlas_stamp; /* of what each holds */
} ley_overlay;

bool ley_overlay_init(ley_overlay *overlay, ley_error *error);
void ley_overlay_free(ley_overlay *overlay);
void ley_overlay_draw(ley_overlay *overlay, const ley_scene *scene, ley_tally *tally);
