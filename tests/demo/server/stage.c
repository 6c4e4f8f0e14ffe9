#include "stage.h"

#define FRAME (1.0 / 60)

stage_state ley_stage;

static ley_arena arena;
static ley_server *server;

int ley_stage_build(UNUSED void **state)
{
    ley_error error;
    const char *folder = ley_scratch_path("world");
    if (ley_demo_world_write(folder, LEY_DEMO_SEED, &error))
        ley_stage.assets = ley_assets_open(folder, &error);
    if (!ley_stage.assets)
        fail_msg("%s", error.message);
    ley_stage.plan = ley_demo_plan_make(LEY_DEMO_SEED, &arena);
    return 0;
}

int ley_stage_strike(UNUSED void **state)
{
    ley_assets_close(ley_stage.assets);
    ley_arena_free(&arena);
    return 0;
}

void ley_stage_open(ley_server_desc desc)
{
    ley_error error;
    desc.assets = ley_stage.assets;
    desc.seed = LEY_DEMO_SEED;
    server = ley_server_create(&desc, &error);
    if (!server)
        fail_msg("%s", error.message);
    ley_stage.port = ley_server_port(server);
    ley_stage.now = 1000;
}

void ley_stage_close(void)
{
    ley_server_destroy(server);
    server = NULL;
}

void ley_stage_step(void)
{
    ley_stage.now += FRAME;
    ley_server_step(server, ley_stage.now);
}
