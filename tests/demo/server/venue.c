#include "venue.h"

#define FRAME (1.0 / 60)

venue_state ley_venue;

static ley_arena arena;
static ley_server *server;

int ley_venue_build(UNUSED void **state)
{
    ley_error error;
    const char *folder = ley_scratch_path("world");
    if (ley_demo_world_write(folder, LEY_DEMO_SEED, &error))
        ley_venue.assets = ley_assets_open(folder, &error);
    if (!ley_venue.assets)
        fail_msg("%s", error.message);
    ley_venue.plan = ley_demo_plan_make(LEY_DEMO_SEED, &arena);
    return 0;
}

int ley_venue_demolish(UNUSED void **state)
{
    ley_assets_close(ley_venue.assets);
    ley_arena_free(&arena);
    return 0;
}

void ley_venue_open(ley_server_desc desc)
{
    ley_error error;
    desc.assets = ley_venue.assets;
    desc.seed = LEY_DEMO_SEED;
    server = ley_server_create(&desc, &error);
    if (!server)
        fail_msg("%s", error.message);
    ley_venue.port = ley_server_port(server);
    ley_venue.now = 1000;
}

void ley_venue_close(void)
{
    ley_server_destroy(server);
    server = NULL;
}

void ley_venue_step(void)
{
    ley_venue.now += FRAME;
    ley_server_step(server, ley_venue.now);
}
