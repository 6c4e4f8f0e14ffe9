#include "loader.h"

/* Effort is measured in the time that it takes to upload a byte. A clock would be simpler, but
 * would count the time for which the workers have the processor. */
enum {
    FRAME_BUDGET = 2 << 20,
    TO_START = 4 << 10,
    TO_UPLOAD = 8 << 10, /* besides its bytes */
    TO_FREE = 2 << 10,
    PER_NEED = 128, /* to take it up, to finish with it, and to let it go */
};

enum { LONGEST_BACKLOG = 4096, MOST_BULKY = 24 };

ley_loader ley_loader_create(ley_assets *assets, int threads)
{
    return (ley_loader){
        .assets = assets, .workers = ley_workers_create(threads), .waits = threads <= 0};
}

static ley_map *shelf_for(ley_loader *loader, const ley_resource_kind *kind)
{
    LEY_EACH (shelf, &loader->shelves)
        if (shelf->kind == kind)
            return &shelf->resources;
    LEY_PUSH(&loader->shelves, (ley_shelf){.kind = kind});
    return &loader->shelves.items[loader->shelves.count - 1].resources;
}

static bool has_time(const ley_loader *loader)
{
    return loader->waits || loader->effort < FRAME_BUDGET;
}

static void spend(const ley_resource *resource, size_t effort)
{
    resource->loader->effort += effort + PER_NEED * resource->needs.count;
}

static void destroy(ley_resource *resource)
{
    spend(resource, TO_FREE);
    if (resource->kind->unload)
        resource->kind->unload(resource);
    LEY_EACH (needed, &resource->needs)
        ley_resource_release(*needed);
    free(resource->needs.items);
    ley_arena_free(&resource->arena);
    ley_arena_free(&resource->scratch);
    free(resource);
}

static void free_unwanted(ley_loader *loader)
{
    while (loader->unwanted.count && has_time(loader))
        destroy(loader->unwanted.items[--loader->unwanted.count]);
}

/* False if it, or something that it needs, must wait. */
static bool finish(ley_resource *resource)
{
    if (resource->ready || !resource->uploaded)
        return resource->ready;
    for (; resource->needs_ready < resource->needs.count; resource->needs_ready++)
        if (!finish(resource->needs.items[resource->needs_ready]))
            return false;
    if (resource->kind->finish) {
        if (!has_time(resource->loader))
            return false;
        resource->kind->finish(resource);
        spend(resource, 0);
    }
    ley_arena_free(&resource->scratch);
    return resource->ready = true;
}

/* The list is one of the users of what is on it, so it may turn out to be the last. */
static void finish_all(ley_loader *loader)
{
    size_t kept = 0;
    LEY_EACH (resource, &loader->unfinished) {
        if ((*resource)->users == 1 || finish(*resource))
            ley_resource_release(*resource);
        else
            loader->unfinished.items[kept++] = *resource;
    }
    loader->unfinished.count = kept;
}

static size_t upload(ley_resource *resource)
{
    size_t sent = resource->kind->upload(resource);
    spend(resource, TO_UPLOAD + sent);
    resource->uploaded = true;
    if (!finish(resource)) {
        resource->users++;
        LEY_PUSH(&resource->loader->unfinished, resource);
    }
    return sent;
}

static bool has_room_for_bulk(const ley_loader *loader)
{
    return loader->waits || loader->bulky < MOST_BULKY;
}

static void submit(ley_resource *resource)
{
    resource->loader->bulky += resource->kind->is_bulky;
    ley_workers_submit(resource->loader->workers, &resource->job);
}

static void submit_held(ley_loader *loader)
{
    while (loader->first_held && has_room_for_bulk(loader)) {
        ley_resource *resource = (ley_resource *)loader->first_held;
        loader->first_held = resource->job.next;
        if (resource->users) {
            submit(resource);
        } else {
            loader->backlog--;
            destroy(resource);
        }
    }
}

size_t ley_loader_work(ley_loader *loader)
{
    free_unwanted(loader);
    finish_all(loader);
    size_t sent = 0;
    for (ley_job *job; has_time(loader) && (job = ley_workers_collect(loader->workers, false));) {
        ley_resource *resource = (ley_resource *)job;
        loader->backlog--;
        loader->bulky -= resource->kind->is_bulky;
        if (resource->users)
            sent += upload(resource);
        else /* it was given up while a worker had it */
            destroy(resource);
        submit_held(loader);
    }
    finish_all(loader);
    loader->effort = 0;
    return sent;
}

void ley_loader_destroy(ley_loader *loader)
{
    loader->waits = true;
    LEY_EACH (resource, &loader->unfinished)
        ley_resource_release(*resource);
    free_unwanted(loader);
    submit_held(loader); /* which by now only frees them */
    for (ley_job *job; (job = ley_workers_collect(loader->workers, true));)
        destroy((ley_resource *)job);
    ley_workers_destroy(loader->workers);
    LEY_EACH (shelf, &loader->shelves)
        ley_map_free(&shelf->resources);
    free(loader->shelves.items);
    free(loader->unfinished.items);
    free(loader->unwanted.items);
    free(loader->images.items);
}

bool ley_loader_is_swamped(const ley_loader *loader)
{
    return !loader->waits &&
           (loader->backlog >= LONGEST_BACKLOG || loader->effort >= FRAME_BUDGET / 2);
}

static void load(ley_job *job)
{
    ley_resource *resource = (ley_resource *)job;
    resource->kind->load(resource);
}

void *ley_resource_new(ley_loader *loader, const ley_resource_kind *kind)
{
    ley_resource *resource = ley_alloc(1, kind->size);
    *resource = (ley_resource){.job.run = load, .kind = kind, .loader = loader, .users = 1};
    return resource;
}

void *ley_resource_start(void *resource)
{
    ley_resource *self = resource;
    ley_loader *loader = self->loader;
    loader->backlog++;
    spend(self, TO_START);
    if (self->kind->is_bulky && !has_room_for_bulk(loader)) {
        *(loader->first_held ? &loader->last_held->next : &loader->first_held) = &self->job;
        loader->last_held = &self->job;
    } else {
        submit(self);
    }
    return self;
}

void *ley_resource_share(ley_loader *loader, const ley_resource_kind *kind, uint32_t key,
                         void *context)
{
    ley_map *shelf = shelf_for(loader, kind);
    ley_resource *resource = ley_map_get(shelf, key);
    if (resource) {
        resource->users++;
        return resource;
    }
    resource = ley_resource_new(loader, kind);
    resource->key = key;
    resource->context = context;
    resource->shared = true;
    ley_map_put(shelf, key, resource);
    return ley_resource_start(resource);
}

void *ley_resource_need(void *resource, void *needed)
{
    ley_resource *self = resource;
    LEY_PUSH(&self->needs, needed);
    return needed;
}

void ley_resource_release(void *resource)
{
    ley_resource *self = resource;
    if (!self || --self->users)
        return;
    if (self->shared)
        ley_map_remove(shelf_for(self->loader, self->kind), self->key);
    if (self->uploaded)
        LEY_PUSH(&self->loader->unwanted, self);
}
