/* Faults of other clients whose scenarios take the game, the view and the renderer together. */
#include "cases.h"

#include "booth.h"

#define FIRST 0x80000000u

static ley_booth booth;

int open_booth(UNUSED void **state)
{
    ley_booth_open(&booth, ley_assets_open(ley_table_world(), NULL), 2);
    ley_booth_run(&booth, LEY_PUPPET_FRAME);
    ley_view_options_of(booth.view)->rig.yaw = 180; /* drawing them is not what is timed */
    return 0;
}

int close_booth(UNUSED void **state)
{
    ley_booth_close(&booth);
    ley_assets_close(booth.puppet.assets);
    return 0;
}

static const ley_scene_object *shown(uint32_t guid)
{
    const ley_scene *scene = ley_view_scene(booth.view);
    for (size_t i = 0; i < scene->object_count; i++)
        if (scene->objects[i].id == guid)
            return &scene->objects[i];
    return NULL;
}

/* What the renderer makes of it is among its own tests. */
void pitfall_a_phantom_is_translucent_as_created_and_as_wielded(UNUSED void **state)
{
    ley_message phantom = ley_booth_creature(&booth, FIRST, 0, booth.plan->start);
    phantom.object.physics.flags |= LEY_HAS_TRANSLUCENCY;
    phantom.object.physics.translucency = 0.5f;
    ley_puppet_queue(&booth.puppet, phantom);
    ley_booth_run(&booth, 2 * LEY_PUPPET_FRAME);
    assert_near(shown(FIRST)->translucency, 0.5, 0);
    LEY_BOOTH_SEND(&booth, PARENT,
                   .parent = {LEY_PUPPET_GUID, FIRST, 1, .child_position_stamp = 1});
    ley_booth_run(&booth, 2 * LEY_PUPPET_FRAME);
    assert_true(shown(FIRST)->full_detail); /* as what the player holds is */
    assert_near(shown(FIRST)->translucency, 0.5, 0);
}

enum { TOWN = 500, STREET = 25 };

/* Returns the last one's guid. */
static uint32_t go_to_town(const char *place, uint32_t first)
{
    ley_position centre = ley_booth_teleport(&booth, place);
    float spacing = ley_cell_is_indoors(centre.cell) ? 0.2f : 2; /* metres */
    for (uint32_t i = 0; i < TOWN; i++) {
        uint32_t along = i % STREET, across = i / STREET;
        ley_position at = centre;
        at.frame.origin.x += spacing * (float)along;
        at.frame.origin.y += spacing * (float)across;
        ley_message create = ley_booth_creature(&booth, FIRST + first + i, first + i, at);
        create.object.physics.state |= i % 2 || spacing < 1 ? LEY_STATE_ETHEREAL : 0;
        ley_puppet_queue(&booth.puppet, create);
    }
    return FIRST + first + TOWN - 1;
}

/* Seconds of this thread's for the game, the view and the desk. */
static double time_frame(void)
{
    double began = ley_clock_thread();
    ley_booth_run(&booth, LEY_PUPPET_FRAME);
    return ley_clock_thread() - began;
}

/* The time depends on the machine, so it is only reported. */
void pitfall_the_worst_frame_between_two_towns(UNUSED void **state)
{
    double arriving = 0, expiring = 0, left_at = 0;
    for (uint32_t trip = 0; trip < 2; trip++) {
        left_at = booth.puppet.now;
        uint32_t last = go_to_town(trip ? "start" : "dungeon-hall", trip * TOWN);
        for (int frame = 0; ley_renderer_fate(booth.rig.renderer, last) <= LEY_FATE_LOADING;
             frame++) {
            assert_true(frame < 1000);
            arriving = fmax(arriving, time_frame());
            ley_booth_draw(&booth);
        }
    }
    booth.puppet.now = left_at + 26.4; /* just before the first can be forgotten */
    ley_booth_run(&booth, LEY_PUPPET_FRAME);
    assert_int_equal(ley_booth_objects(&booth), 1 + 2 * TOWN);
    while (ley_booth_objects(&booth) > 1 + TOWN && booth.puppet.now < left_at + 28)
        expiring = fmax(expiring, time_frame());
    assert_int_equal(ley_booth_objects(&booth), 1 + TOWN);
    print_message("worst frame: %.1f ms on arriving, %.1f ms on forgetting a town\n",
                  1000 * arriving, 1000 * expiring);
}
