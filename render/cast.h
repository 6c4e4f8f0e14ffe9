/* The scene's objects, remembered from frame to frame so that each keeps its look. */
#pragma once

#include "landscape.h"

#include <leyline/renderer.h>

typedef struct {
    uint32_t id, setup, revision;
    ley_look *look; /* ready, or NULL */
    ley_look *next; /* loading; the old look is worn meanwhile */
    bool outdated;  /* it has changed, and its new look has yet to be asked for */
    bool present;
    ley_object_fate fate;
} ley_actor;

typedef struct {
    ley_map by_id;
    LEY_ARRAY(ley_actor *) actors;
    LEY_ARRAY(ley_actor *) playing; /* each of the scene's objects */
    LEY_ARRAY(uint32_t) ids;        /* by tag */
} ley_cast;

/* Asks for the looks of new and changed objects, and forgets those that have gone. */
void ley_cast_follow(ley_cast *cast, ley_loader *loader, const ley_scene *scene);
/* Puts on the looks that have come, and adds the lights. False if a look is still loading. */
bool ley_cast_dress(ley_cast *cast, ley_gathering *gathering);
/* After the landscape. */
void ley_cast_add(ley_cast *cast, const ley_landscape *landscape, ley_gathering *gathering);
void ley_cast_free(ley_cast *cast);
