/* Point lights, which shine only indoors. Each thing drawn there is given its own short run of them
 * in one buffer, so things that are lit differently are still drawn together. */
#pragma once

#include "gl.h"
#include "view.h"

/* As model.glsl reads it. */
typedef struct {
    vec3s position;
    float falloff;
    vec3s colour;
    float intensity;
} ley_lamp;

ley_lamp ley_lamp_of(const ley_setup_light *light, ley_frame owner, float scale);
bool ley_lamp_reaches(const ley_lamp *lamp, ley_sphere sphere);

/* The light of a static, measured from the corner of its own landblock. */
typedef struct {
    ley_lamp lamp;
    const ley_block_object *owner;
} ley_fixture;

typedef struct {
    const ley_fixture *items;
    size_t count;
} ley_fixtures;

/* The same in model.glsl. */
enum { LEY_LIT_INDOORS = 1, LEY_LIT_SEALED = 2, LEY_LIT_AS_WALL = 4 };

/* All zero is daylight. */
typedef struct {
    uint16_t first_lamp, lamp_count;
    uint16_t rules; /* LEY_LIT_... */
} ley_lighting;

typedef struct {
    GLuint buffer, texture;
    LEY_ARRAY(ley_lamp) carried; /* by the viewer and the scene's objects */
    LEY_ARRAY(const ley_block_object *) doused;
    LEY_ARRAY(ley_lamp) runs;
} ley_lamps;

void ley_lamps_init(ley_lamps *lamps);
void ley_lamps_free(ley_lamps *lamps);

/* Starts a frame, with only the viewer's light carried. */
void ley_lamps_begin(ley_lamps *lamps, const ley_scene *scene, const ley_view *view);
/* Makes a run of the nearest lamps that reach something. `corner` is the fixtures' landblock's. */
ley_lighting ley_lamps_choose(ley_lamps *lamps, ley_fixtures fixtures, vec3s corner,
                              ley_sphere bounds, uint16_t rules);
/* Between the last choice and the first draw. */
void ley_lamps_send(const ley_lamps *lamps);
