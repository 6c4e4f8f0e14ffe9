/* The landblocks around the camera, loaded as it comes near them and freed as it leaves. */
#pragma once

#include "land.h"
#include "props.h"

typedef struct {
    uint32_t block;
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
    bool uncharted; /* the DATs lack that cell */
} ley_landscape;

bool ley_landscape_init(ley_landscape *landscape, ley_loader *loader, int range, ley_error *error);
/* After following cell 0, and after the loader. */
void ley_landscape_free(ley_landscape *landscape);

/* Asks for what a camera in this cell needs, and lets go of what it has left: everything, for 0. */
void ley_landscape_follow(ley_landscape *landscape, uint32_t cell);
/* Adds the land to the landscape's own `land`. False if something is still loading. */
bool ley_landscape_add(ley_landscape *landscape, const ley_view *view, ley_batches *batches,
                       ley_doorways *doorways);
/* After that: whether there is no seeing into a cell. */
bool ley_landscape_hides(const ley_landscape *landscape, uint32_t cell);
