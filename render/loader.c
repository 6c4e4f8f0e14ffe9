#include "loader.h"

enum {
    FRAME_BUDGET = 2 << 20,    /* bytes */
    UPLOAD_OVERHEAD = 8 << 10, /* what an upload of nothing costs, in bytes' worth of time */
    LONGEST_BACKLOG = 4096,
};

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

static void destroy(ley_resource *resource)
{
    if (resource->kind->unload)
        resource->kind->unload(resource);
    LEY_EACH (needed, &resource->needs)
        ley_resource_release(*needed);
    free(resource->needs.items);
    ley_arena_free(&resource->arena);
    ley_arena_free(&resource->scratch);
    free(resource);
}

void ley_loader_destroy(ley_loader *loader)
{
    for (ley_job *job; (job = ley_workers_collect(loader->workers, true));)
        destroy((ley_resource *)job);
    ley_workers_destroy(loader->workers);
    LEY_EACH (shelf, &loader->shelves)
        ley_map_free(&shelf->resources);
    free(loader->shelves.items);
    free(loader->pages.items);
}

size_t ley_loader_upload(ley_loader *loader)
{
    size_t sent = 0;
    for (size_t count = 0; loader->waits || sent + count * UPLOAD_OVERHEAD < FRAME_BUDGET;
         count++) {
        ley_resource *resource = (ley_resource *)ley_workers_collect(loader->workers, false);
        if (!resource)
            break;
        loader->backlog--;
        if (!resource->users) { /* it was given up while a worker had it */
            destroy(resource);
            continue;
        }
        sent += resource->kind->upload(resource);
        resource->uploaded = true;
        ley_arena_free(&resource->scratch);
    }
    return sent;
}

bool ley_loader_is_swamped(const ley_loader *loader)
{
    return !loader->waits && loader->backlog >= LONGEST_BACKLOG;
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
    self->loader->backlog++;
    ley_workers_submit(self->loader->workers, &self->job);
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

bool ley_resource_ready(void *resource)
{
    ley_resource *self = resource;
    if (!self || !self->uploaded)
        return false;
    while (self->needs_ready < self->needs.count &&
           ley_resource_ready(self->needs.items[self->needs_ready]))
        self->needs_ready++;
    return self->needs_ready == self->needs.count;
}

void ley_resource_release(void *resource)
{
    ley_resource *self = resource;
    if (!self || --self->users)
        return;
    if (self->shared)
        ley_map_remove(shelf_for(self->loader, self->kind), self->key);
    if (self->uploaded)
        destroy(self);
}
