/* A canvas's figure, drawn by itself into a picture that the canvas then shows. */
#pragma once

#include "cast.h"
#include "daylight.h"
#include "target.h"

typedef struct {
    ley_cast cast; /* of one, or of none */
    ley_scene_object sitter;
    ley_scene scene;
    ley_target picture;
} ley_portrait;

/* From over the viewer's shoulder, whatever the hour. */
extern const ley_daylight ley_portrait_light;

/* Asks for the figure's look. `canvas` may be NULL. */
void ley_portrait_follow(ley_portrait *portrait, ley_loader *loader, const ley_canvas *canvas);
/* Gathers the figure, and only that. False if its look is still loading. */
bool ley_portrait_gather(ley_portrait *portrait, ley_gathering *gathering);
/* Leaves the picture bound for the canvas. */
void ley_portrait_draw(ley_portrait *portrait, const ley_gathering *gathering, ley_tally *tally);
void ley_portrait_free(ley_portrait *portrait);
