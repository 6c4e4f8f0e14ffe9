/* The landblocks around the camera, loaded as it comes near them and freed as it leaves. */
#pragma once

#include "land.h"
#include "props.h"

/* Where the camera is. */
typedef enum {
    LEY_OUTLOOK_UNKNOWN, /* nowhere, or indoors in a landblock that is still loading */
    LEY_OUTLOOK_SEALED,  /* in a room from which no land or sky can be seen */
    LEY_OUTLOOK_ROOM,    /* in any other room */
    LEY_OUTLOOK_OUTDOORS,
} ley_outlook;

static inline bool ley_outlook_is_open(ley_outlook outlook)
{
    return outlook >= LEY_OUTLOOK_ROOM;
}

typedef struct {
    uint32_t block, edition;
    ley_land_block *land; /* either can be NULL */
    ley_props *props;
} ley_landscape_slot;

typedef struct {
    ley_loader *loader;
    ley_land *land;
    int range;
    ley_landscape_slot *slots; /* a square that wraps round, so a landblock never changes slot */
    uint32_t centre;           /* the camera's cell */
    ley_outlook outlook;
    ley_room *room;   /* that cell, if it is one */
    bool uncharted;   /* the DATs lack that cell */
    bool has_asked;   /* for all that is in range of its landblock */
    uint32_t patches; /* their revision, when it last looked for landblocks that they changed */
} ley_landscape;

bool ley_landscape_init(ley_landscape *landscape, ley_loader *loader, int range, int anisotropy,
                        ley_error *error);
/* After following cell 0, and after the loader. */
void ley_landscape_free(ley_landscape *landscape);

/* Asks for what a camera in this cell needs, and lets go of what it has left: everything, for 0. */
void ley_landscape_follow(ley_landscape *landscape, uint32_t cell);
/* Whether all of that is ready. */
bool ley_landscape_is_whole(const ley_landscape *landscape);
/* Finds what can be seen and adds it; the land goes to the landscape's own `land`. */
void ley_landscape_add(ley_landscape *landscape, ley_gathering *gathering);
/* After that, lights something that is in `cell`. False if it cannot be seen. */
bool ley_landscape_expose(const ley_landscape *landscape, ley_gathering *gathering, uint32_t cell,
                          ley_placement *placement);
