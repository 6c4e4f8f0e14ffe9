#include "shared_ground.h"

#include <leyline/motion.h>
#include <leyline/patches.h>
#include <leyline/workers.h>

typedef struct {
    ley_job job;
    ley_assets *assets;
    uint32_t block, edition;
    ley_ground *ground; /* the worker's until `built` */
    bool built;
    int holders;
    bool asked_for; /* since the last trim */
} shared_ground;

typedef struct {
    ley_job job;
    ley_assets *assets;
    const ley_motion_table *table;
} preloading;

struct ley_grounds {
    ley_assets *assets;
    ley_workers *workers;
    LEY_ARRAY(shared_ground *) all;
};

static void build(ley_job *job)
{
    shared_ground *shared = (shared_ground *)job;
    shared->ground = ley_ground_build(shared->assets, shared->block);
}

static void preload(ley_job *job)
{
    const preloading *task = (preloading *)job;
    ley_motion_preload(task->assets, task->table);
}

static bool collect(ley_grounds *grounds, bool wait)
{
    ley_job *job = ley_workers_collect(grounds->workers, wait);
    if (!job)
        return false;
    if (job->run == build)
        ((shared_ground *)job)->built = true;
    else
        free(job);
    return true;
}

static void collect_all(ley_grounds *grounds, bool wait)
{
    while (collect(grounds, wait))
        continue;
}

static shared_ground *find_or_start(ley_grounds *grounds, uint32_t block)
{
    uint32_t edition = ley_block_edition(grounds->assets, block);
    LEY_EACH (shared, &grounds->all)
        if ((*shared)->block == block && (*shared)->edition == edition)
            return *shared;
    shared_ground *shared = LEY_NEW(shared_ground);
    *shared = (shared_ground){
        .job.run = build, .assets = grounds->assets, .block = block, .edition = edition};
    LEY_PUSH(&grounds->all, shared);
    ley_workers_submit(grounds->workers, &shared->job);
    return shared;
}

static void discard(shared_ground *shared)
{
    ley_ground_free(shared->ground);
    free(shared);
}

ley_grounds *ley_grounds_create(ley_assets *assets, int threads)
{
    ley_grounds *grounds = LEY_NEW(ley_grounds);
    grounds->assets = assets;
    grounds->workers = ley_workers_create(threads);
    return grounds;
}

void ley_grounds_destroy(ley_grounds *grounds)
{
    if (!grounds)
        return;
    collect_all(grounds, true);
    ley_workers_destroy(grounds->workers);
    LEY_EACH (shared, &grounds->all)
        discard(*shared);
    free(grounds->all.items);
    free(grounds);
}

const ley_ground *ley_grounds_acquire(ley_grounds *grounds, uint32_t block)
{
    shared_ground *shared = find_or_start(grounds, block);
    while (!shared->built)
        collect(grounds, true);
    shared->holders++;
    return shared->ground;
}

void ley_grounds_release(ley_grounds *grounds, const ley_ground *ground)
{
    LEY_EACH (shared, &grounds->all)
        (*shared)->holders -= (*shared)->built && (*shared)->ground == ground;
}

bool ley_grounds_ready(ley_grounds *grounds, uint32_t block)
{
    shared_ground *shared = find_or_start(grounds, block);
    shared->asked_for = true;
    collect_all(grounds, false);
    return shared->built;
}

void ley_grounds_preload(ley_grounds *grounds, const ley_motion_table *table)
{
    preloading *task = LEY_NEW(preloading);
    *task = (preloading){.job.run = preload, .assets = grounds->assets, .table = table};
    collect_all(grounds, false);
    ley_workers_submit(grounds->workers, &task->job);
}

void ley_grounds_trim(ley_grounds *grounds)
{
    size_t kept = 0;
    LEY_EACH (slot, &grounds->all) {
        shared_ground *shared = *slot;
        if (shared->built && !shared->holders && !shared->asked_for) {
            discard(shared);
        } else {
            shared->asked_for = false;
            grounds->all.items[kept++] = shared;
        }
    }
    grounds->all.count = kept;
}
