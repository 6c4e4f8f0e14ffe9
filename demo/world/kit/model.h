/* The modelling kit. A model gathers faces; its pen says where and how the next ones are made. */
#pragma once

#include "kit/face.h"

/* What is drawn instead of a model from afar. */
typedef struct {
    float from;      /* metres; 0 ends the list */
    uint32_t gfxobj; /* 0 is nothing */
    uint32_t facing; /* a degrade mode, if it turns to the viewer */
} stand_in;

#define DEGRADE_BIAS 50.0f /* metres that clients take off the true distance */

enum { STAND_INS = 2, MOST_PARTS = 8 };

typedef struct {
    workshop *shop;
    LEY_ARRAY(face) faces;
    uint32_t facing; /* as a stand-in's */
    stand_in afar[STAND_INS];
    /* What has been attached. In a Setup these follow the model itself, which is part 0. */
    uint32_t parts[MOST_PARTS], attached;
    ley_frame frames[MOST_PARTS];
    /* The pen. */
    ley_frame at;
    const paint *paint;
    unsigned role;
    int sides;   /* of round things */
    float rough; /* above 0, round things are faceted and dented by this much of their radius */
    float
        tile; /* above 0, flat things are drawn in pieces this wide, since light falls on corners */
} model;

model ley_kit_model(workshop *shop, const paint *first);

void ley_kit_polygon(model *m, const outline *o);
/* An upright rectangle that faces +y. */
void ley_kit_panel(model *m, vec3s centre, float half_width, float half_height);
/* What `base` sweeps out when moved by `sweep`. Either winding will do. */
void ley_kit_prism(model *m, const outline *base, vec3s sweep);
void ley_kit_box(model *m, vec3s low, vec3s high);

/* A level slice of something round. */
typedef struct {
    float z;
    float width, depth; /* radii along x and y; a depth of 0 is the width */
    float y;            /* of its centre */
} ring;

/* A skin over rings that rise. The ends are open unless their width is 0. A stretched paint has its
 * top at the last ring and its middle facing +y. */
void ley_kit_loft(model *m, const ring *rings, size_t count);
#define LOFT(m, ...) ley_kit_loft(m, ALL(((const ring[]){__VA_ARGS__})))
void ley_kit_ball(model *m, vec3s centre, vec3s radii);
void ley_kit_rod(model *m, vec3s from, vec3s to, float from_radius, float to_radius);
/* Adds a part of its own to the prop that the model will be. It counts toward no bounds. */
void ley_kit_attach(model *m, uint32_t gfxobj, ley_frame frame);

/* A GfxObj that is a flat picture of the model, to stand in for it by turning about z. */
uint32_t ley_kit_card(const model *m);

/* Each of the following finishes the model and leaves it empty, with its pen as it was. */

typedef struct {
    ley_geometry geometry;
    uint32_t *surfaces, surface_count;
} finished;

finished ley_kit_finish(model *m);
/* Here and below, an id of 0 takes the next free one. */
uint32_t ley_kit_gfxobj(model *m, uint32_t id);
/* A Setup of this part and those attached. `setup` gives its id, collision shapes, lights and
 * defaults, and may give its placements and its sorting sphere. */
uint32_t ley_kit_prop(model *m, ley_setup setup);

#define CYLINDER(radius, height)                                                                   \
    .cylinders = &(ley_cylinder){{{0, 0, 0}}, radius, height}, .cylinder_count = 1
#define SPHERE(z, radius) .spheres = &(ley_sphere){{{0, 0, z}}, radius}, .sphere_count = 1
