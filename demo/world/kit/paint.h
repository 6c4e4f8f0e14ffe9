/* The painting kit. A picture is a pattern, which gives each spot a shade, and a ramp, which gives
 * each shade a colour. */
#pragma once

#include "kit/workshop.h"

typedef struct {
    float u, v;    /* 0 to 1, from the top left */
    uint32_t salt; /* varies the noise */
} spot;

typedef float pattern(spot at);

enum { RAMP_STOPS = 6 };

/* Evenly spaced colours for the shades 0 to 1, as 0xTTRRGGBB where TT is transparency. The first 0
 * ends it. */
typedef uint32_t ramp[RAMP_STOPS];

typedef struct paint {
    pattern *pattern;
    uint32_t pixels; /* along a side */
    float metres;    /* between repeats; 0 stretches it once over each shape */
    ramp ramp;
    uint32_t palette; /* the pattern gives indices into this, and the ramp only its salt */
    float glow;       /* 0 to 1 */
    bool adds;        /* its light to what is behind it, as fire does */
    uint32_t surface; /* one made already, which replaces all of the above */
} paint;

/* The colour of a shade, as 0xAARRGGBB. */
uint32_t ley_kit_colour(const ramp stops, float shade);

/* Makes a paint's records. */
painted ley_kit_mix(workshop *shop, const paint *p);
/* The same, but only when first asked. A paint is known by its address. */
painted ley_kit_paint(workshop *shop, const paint *p);
/* A RenderSurface alone, as icons are. Its pattern's salt is the world's seed. */
void ley_kit_image(workshop *shop, uint32_t id, const paint *p);
/* The same from `side` rows of pixels that are 0xAARRGGBB. */
uint32_t ley_kit_picture(workshop *shop, uint32_t id, const uint32_t *pixels, uint32_t side);
/* A Surface with holes, from such pixels. */
uint32_t ley_kit_cutout(workshop *shop, const uint32_t *pixels, uint32_t side);
/* A SurfaceTexture of one channel, for blending land. */
uint32_t ley_kit_mask(workshop *shop, pattern *shape, uint32_t salt);

/* What patterns are made of. Each gives 0 to 1, and tiles. */

float ley_kit_hash(int x, int y, uint32_t salt);
/* Smooth noise with so many bumps each way. */
float ley_kit_noise(spot at, int across, int down);
/* Noise with finer noise upon it. */
float ley_kit_clouds(spot at, int across, int down);

/* 0 in the middle, and 1 at the middle of an edge. It does not tile. */
float ley_kit_outward(spot at);

/* The stone, plank or leaf that a spot is on. */
typedef struct {
    float shade; /* the same all over it */
    float edge;  /* the way to its nearest edge, in widths */
} tile;

tile ley_kit_cobbles(spot at, int across);
tile ley_kit_bricks(spot at, int across, int down);
