/* Draws scenes with OpenGL 3.3. Every call needs the same context to be current. */
#pragma once

#include <leyline/assets.h>
#include <leyline/scene.h>

enum { LEY_LONGEST_RANGE = 25 };

typedef struct {
    ley_assets *assets;
    void *(*find_function)(const char *name); /* such as SDL_GL_GetProcAddress */
    int threads; /* that load and mesh. 0: a frame waits for all it needs, so is always whole */
    /* For each of these 0 is the default, which is lower on a software rasteriser. */
    int range;      /* landblocks drawn in each direction, up to LEY_LONGEST_RANGE */
    int samples;    /* a pixel, or as many as the card has; 1 turns multisampling off */
    int anisotropy; /* the same for texture filtering */
    int lines;      /* the world of a much taller picture is drawn this tall, and stretched
                     */
} ley_renderer_desc;

typedef struct ley_renderer ley_renderer;

ley_renderer *ley_renderer_create(const ley_renderer_desc *desc, ley_error *error);
void ley_renderer_destroy(ley_renderer *renderer);

typedef struct {
    uint32_t draw_calls, triangles;
    uint32_t rooms;   /* that sight reached */
    size_t uploaded;  /* bytes of newly loaded meshes and images */
    double preparing; /* seconds that uploading and gathering took, before anything was drawn */
    bool whole;       /* nothing that the scene needs was still loading */
} ley_frame_figures;

/* Draws into the renderer's own picture, which needs no window. */
ley_frame_figures ley_renderer_draw(ley_renderer *renderer, const ley_scene *scene);
/* Copies that picture to the window's back buffer. */
void ley_renderer_present(ley_renderer *renderer);
bool ley_renderer_save_png(ley_renderer *renderer, const char *path, ley_error *error);
/* Copies it to `rgb`: three bytes a pixel, rows top first. */
void ley_renderer_read(ley_renderer *renderer, uint8_t *rgb);

typedef enum {
    LEY_FATE_ABSENT,  /* not in the scene */
    LEY_FATE_LOADING, /* its model was not ready */
    LEY_FATE_CULLED,  /* out of view */
    LEY_FATE_DRAWN,
} ley_object_fate;

/* What the last frame did with a scene object. */
ley_object_fate ley_renderer_fate(const ley_renderer *renderer, uint32_t id);

/* The last frame again, as the id of the scene object seen at each pixel, 0 where it is anything
 * else; rows top first. Lasts until the next draw. */
const uint32_t *ley_renderer_ids(ley_renderer *renderer);

typedef enum {
    LEY_MATTER_NOTHING, /* a gap between walls, with no outdoors drawn behind it */
    LEY_MATTER_SKY,
    LEY_MATTER_LAND,
    LEY_MATTER_FIXTURE, /* a room, a building, a static or scenery */
    LEY_MATTER_OBJECT,
    LEY_MATTERS,
} ley_matter;

/* The same drawing, as the ley_matter at each pixel. */
const uint8_t *ley_renderer_matter(ley_renderer *renderer);
