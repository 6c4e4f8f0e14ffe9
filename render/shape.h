/* Meshes on the graphics card, without their surfaces. */
#pragma once

#include "loader.h"

#include <leyline/mesh.h>

/* What a shape is made from. */
typedef struct {
    uint32_t key;                 /* one that no other geometry has */
    const ley_geometry *geometry; /* lasts as long as the assets; NULL: nothing is drawn */
} ley_shape_source;

typedef struct {
    ley_resource resource;
    ley_mesh mesh; /* its vertices and indices only until it is uploaded */
    ley_sphere bounds;
    ley_lot lot;
} ley_shape;

ley_shape_source ley_shape_of_gfxobj(const ley_gfxobj *gfxobj);
ley_shape_source ley_shape_of_room(uint32_t environment, const ley_cell_structure *structure);
/* A gem about as tall as a person, with one surface. */
ley_shape_source ley_shape_of_stand_in(void);

ley_shape *ley_shape_share(ley_loader *loader, ley_shape_source source);
