/* All that stands in a landblock for good: scenery, statics, buildings and rooms. */
#pragma once

#include "gathering.h"

enum { LEY_PROP_RANGE = 3 }; /* landblocks from the camera's */

typedef struct {
    ley_resource resource;  /* the rest may be used once it is uploaded */
    const ley_block *block; /* NULL if the DATs have none */
    ley_rooms rooms;
    LEY_ARRAY(struct ley_model) models;
    struct ley_prop *outdoors; /* the buildings come last */
    size_t outdoor_count;
    struct ley_prop **indoors; /* by room: its walls, then its furniture */
} ley_props;

ley_props *ley_props_start(ley_loader *loader, uint32_t block);

/* Adds what stands outdoors, and looks in through the buildings' doorways. */
void ley_props_add_outdoors(ley_props *props, ley_gathering *gathering);
/* Then adds the rooms that show, and their ways out. */
void ley_props_add_rooms(const ley_props *props, ley_gathering *gathering);

/* How something in `room`, or outdoors for NULL, is lit. False if it cannot be seen. */
bool ley_props_expose(const ley_props *props, ley_gathering *gathering, const ley_room *room,
                      ley_sphere bounds, ley_lighting *lighting);
