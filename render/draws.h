/* Gives OpenGL a frame's pieces, in order. Those of one style side by side are instances of one
 * command, and the commands of one paint are one draw, whatever their meshes. */
#pragma once

#include "depot.h"
#include "lamps.h"
#include "layers.h"

/* In the order they are drawn. */
typedef enum {
    LEY_PASS_OUTDOORS, /* what rooms are drawn over */
    LEY_PASS_SKY,      /* in the order added, behind all else */
    LEY_PASS_WEATHER,  /* in the order added, over the outdoors */
    LEY_PASS_ROOMS,    /* the rest of what shadows fall on */
    LEY_PASS_MOVING,
    LEY_PASS_BLENDED, /* of all but the sky and weather, whatever shows what is behind it */
    LEY_PASSES,
} ley_pass;

static inline bool ley_pass_is_in_the_sky(ley_pass pass)
{
    return pass == LEY_PASS_SKY || pass == LEY_PASS_WEATHER;
}

typedef enum {
    LEY_BLEND_NONE,
    LEY_BLEND_ALPHA,
    LEY_BLEND_ADD,
    LEY_BLEND_ADD_BY_ALPHA,
} ley_blend;

/* A clip map's are blended or cut out. */
typedef enum { LEY_HOLES_NONE, LEY_HOLES_BLENDED, LEY_HOLES_CUT } ley_holes;

typedef struct {
    uint8_t blend; /* a ley_blend */
    bool dyed;     /* its image holds indices into its instance's palette */
    uint8_t holes; /* a ley_holes */
    bool repeats;
} ley_finish;

/* The state that OpenGL must be in. */
typedef struct {
    GLuint image; /* a page */
    uint16_t width, height;
    ley_finish finish;
} ley_paint;

typedef struct {
    ley_paint paint;
    ley_triangles triangles;
} ley_style;

enum { LEY_KINSHIP_BITS = 29, LEY_MESH_BITS = 17 };

/* Sorting by this brings a paint's pieces together, and within them a style's. Its lowest bits
 * stand for the mesh. Styles that get the same number only cost more draws. */
uint32_t ley_style_kinship(ley_finish finish, ley_layer image, uint32_t shape, uint32_t slot);

/* What model.glsl is told of each piece. */
typedef struct {
    vec4s rows[3]; /* from the shape's space */
    vec3s tint;
    float opacity;
    ley_uv scroll;
    float luminosity, diffuse;
    ley_lighting lighting;
    uint16_t image_layer;
    uint32_t dyes; /* the `first` of its palette's lot */
    uint32_t tag;
} ley_instance;

#define LEY_TAG_INTANGIBLE 0xFF000000u /* the id pass leaves it out */

typedef struct ley_draws ley_draws;

ley_draws *ley_draws_create(const ley_depot *depot, int anisotropy, ley_error *error);
void ley_draws_destroy(ley_draws *draws);

/* Starts afresh, and returns where to write this many instances. It may be the card's own memory,
 * so write them in order and read none. NULL if there are none, or the driver has no room. */
ley_instance *ley_draws_begin(ley_draws *draws, size_t count);
/* The next `count` instances. Passes must come in order. */
void ley_draws_add(ley_draws *draws, ley_pass pass, const ley_style *style, uint32_t count);
/* Once the instances are written and added, and before the first draw. */
void ley_draws_send(ley_draws *draws);
/* With `tags`, each pixel's red, green and blue are a tag's bytes, lowest first. */
void ley_draws_issue(const ley_draws *draws, ley_pass pass, bool tags, ley_tally *tally);
