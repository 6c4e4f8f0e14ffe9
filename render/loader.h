/* Everything that is drawn is a resource: a worker loads it, the main thread uploads it, and it is
 * freed when its last user lets go. A resource can need others, and is ready once they all are.
 * Each frame has a budget for the main thread's share of this, and what is over it waits. */
#pragma once

#include "depot.h"
#include "layers.h"

#include <leyline/assets.h>
#include <leyline/map.h>
#include <leyline/workers.h>

typedef struct ley_resource ley_resource;

typedef struct {
    size_t size; /* of a struct that begins with a ley_resource */
    /* On a worker. It may use the assets, and must leave OpenGL and other resources alone. */
    void (*load)(void *resource);
    /* Returns about how many bytes it sent. */
    size_t (*upload)(void *resource);
    /* Optional. The upload may not have happened. */
    void (*unload)(void *resource);
    /* Optional. The last step, once all that it needs is ready. */
    void (*finish)(void *resource);
    bool is_bulky; /* until it is uploaded, so only a few are loaded at a time */
} ley_resource_kind;

typedef struct {
    const ley_resource_kind *kind;
    ley_map resources;
} ley_shelf;

enum { LEY_KNOWN_PALETTES = 4096 };

typedef struct {
    ley_assets *assets;
    ley_workers *workers;
    bool waits;                      /* a frame waits for all that it asked for */
    size_t backlog;                  /* resources started, and not yet collected from the workers */
    size_t bulky;                    /* how many of those are bulky, and have been given to them */
    ley_job *first_held, *last_held; /* the bulky ones that have not */
    size_t effort;                   /* spent in this frame */
    LEY_ARRAY(ley_resource *) unfinished; /* uploaded, but not ready */
    LEY_ARRAY(ley_resource *) unwanted;   /* waiting to be freed */
    ley_depot depot;
    ley_pages images;
    /* A memo for the workers: each is a texture's id over that of its palette. */
    _Atomic uint64_t known_palettes[LEY_KNOWN_PALETTES];
    LEY_ARRAY(ley_shelf) shelves; /* the shared resources of each kind */
} ley_loader;

struct ley_resource {
    ley_job job;
    const ley_resource_kind *kind;
    ley_loader *loader;
    void *context; /* whatever its first user gave */
    uint32_t key;
    bool shared, uploaded, ready;
    uint32_t users;
    ley_arena arena;   /* lasts as long as the resource */
    ley_arena scratch; /* lasts until it is ready */
    LEY_ARRAY(ley_resource *) needs;
    size_t needs_ready; /* how many of the first are known to be */
};

ley_loader ley_loader_create(ley_assets *assets, int threads);
/* Every resource must have been released. */
void ley_loader_destroy(ley_loader *loader);
/* Frees, uploads and finishes what the rest of the frame's budget allows, or all that it can if the
 * loader waits. Returns about how many bytes it sent. */
size_t ley_loader_work(ley_loader *loader);

/* Whether so much is under way, or has been started in this frame, that what can wait should. */
bool ley_loader_is_swamped(const ley_loader *loader);

/* A resource with one user, to be filled in and then started. */
void *ley_resource_new(ley_loader *loader, const ley_resource_kind *kind);
void *ley_resource_start(void *resource);
/* The one resource of this kind and key, started if it is new. */
void *ley_resource_share(ley_loader *loader, const ley_resource_kind *kind, uint32_t key,
                         void *context);
/* Hands the caller's use of `needed` over to `resource`, and returns `needed`. */
void *ley_resource_need(void *resource, void *needed);
/* These two allow NULL, which is never ready. */
void ley_resource_release(void *resource);

static inline bool ley_resource_ready(const void *resource)
{
    return resource && ((const ley_resource *)resource)->ready;
}
