/* All that stands in a landblock for good: scenery, statics, buildings and rooms. */
#pragma once

#include "batches.h"
#include "doorways.h"

enum { LEY_PROP_RANGE = 3 }; /* landblocks from the camera's */

typedef struct ley_props ley_props; /* a resource */

ley_props *ley_props_start(ley_loader *loader, uint32_t block);

/* Where the camera is. */
typedef enum {
    LEY_OUTLOOK_UNKNOWN, /* indoors, in a landblock that is still loading */
    LEY_OUTLOOK_SEALED,  /* in a room from which no land or sky can be seen */
    LEY_OUTLOOK_ROOM,    /* in any other room */
    LEY_OUTLOOK_OUTDOORS,
} ley_outlook;

static inline bool ley_outlook_is_open(ley_outlook outlook)
{
    return outlook >= LEY_OUTLOOK_ROOM;
}

/* The camera's own landblock must have been added first, since it holds the ways out. */
static inline bool ley_outdoors_shows(ley_outlook outlook, const ley_doorways *doorways)
{
    return outlook == LEY_OUTLOOK_OUTDOORS ||
           (outlook == LEY_OUTLOOK_ROOM && doorways->corners.count);
}

/* For a camera in one of this landblock's cells. */
ley_outlook ley_props_outlook(const ley_props *props, uint32_t cell);

/* Whether the DATs are known to have no such cell in this landblock. */
bool ley_props_lack(const ley_props *props, uint32_t cell);

/* Adds whatever is ready and may be in view, and the ways out of those rooms. */
void ley_props_add(ley_props *props, const ley_view *view, ley_outlook outlook,
                   ley_batches *batches, ley_doorways *doorways);
/* Whether the last ley_props_add found that there is no seeing into this cell. */
bool ley_props_hide(const ley_props *props, uint32_t cell);
