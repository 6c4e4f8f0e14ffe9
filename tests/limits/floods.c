/* A server that sends too much, or numbers that make no sense. */
#include "cases.h"

#include "inbox.h"
#include "program.h"

#include <leyline/os.h>
#include <leyline/workers.h>

#include <float.h>

#define FIRST 0x80000000u

static ley_booth booth;

static ley_game_status status(void)
{
    return ley_game_status_of(booth.puppet.game);
}

/* Runs until all that was sent has been taken. Returns the longest frame, in seconds. */
static double take_everything(void)
{
    double longest = 0;
    while (status().messages < ley_link_status_of(booth.puppet.server).sent.messages) {
        double began = ley_clock_thread();
        ley_booth_run(&booth, LEY_PUPPET_FRAME);
        longest = fmax(longest, ley_clock_thread() - began);
    }
    return longest;
}

static ley_body_report body_of(uint32_t guid)
{
    return ley_body_in(booth.puppet.game, guid);
}

/* Most are far away. The rest are solid, all on one spot, and thrown at each other. */
void a_heap_of_objects_stops_at_the_limit_and_hangs_nothing(UNUSED void **state)
{
    enum { EXTRA = 100, HEAP = 1500 };
    ley_booth_open(&booth, assets, 0);
    ley_position spot = ley_demo_place_named(booth.plan, "block-edge")->position;
    for (uint32_t i = 1; i < LEY_MOST_OBJECTS + EXTRA; i++) {
        ley_message create = ley_booth_creature(&booth, FIRST + i, i, spot);
        if (i < LEY_MOST_OBJECTS - HEAP)
            create.object.physics.position.cell = 0x10100001;
        create.object.physics.flags |= LEY_HAS_VELOCITY;
        create.object.physics.velocity = LEY_VEC3(5, 0, 20);
        ley_puppet_queue(&booth.puppet, create);
    }
    print_message("longest frame: %.0f ms\n", 1000 * take_everything());
    assert_int_equal(ley_booth_objects(&booth), LEY_MOST_OBJECTS);
    assert_int_equal(status().bad_messages, EXTRA);
    assert_contains(ley_puppet_said(&booth.puppet), "8192 objects; no more are shown");

    ley_position before = body_of(LEY_PUPPET_GUID).body;
    ley_puppet_obey(&booth.puppet, (ley_command){.kind = LEY_COMMAND_AUTORUN});
    booth.puppet.now += 1; /* thirty ticks in one frame */
    LEY_BOOTH_SEND(&booth, OBJECT_DELETE, .object_delete.guid = FIRST + 1);
    ley_puppet_queue(&booth.puppet, ley_booth_creature(&booth, FIRST, 0, spot));
    ley_booth_run(&booth, LEY_PUPPET_FRAME);
    assert_true(ley_position_distance(before, body_of(LEY_PUPPET_GUID).body) > 1);
    assert_non_null(ley_game_object(booth.puppet.game, FIRST));
    ley_booth_close(&booth);
}

static void send_absurdities(uint32_t guid, float scale, float number)
{
    ley_message create = ley_booth_creature(&booth, guid, guid, booth.plan->start);
    ley_wire_physics *physics = &create.object.physics;
    physics->flags |= LEY_HAS_SCALE | LEY_HAS_TRANSLUCENCY | LEY_HAS_SCRIPT_INTENSITY;
    physics->scale = scale;
    physics->translucency = physics->script_intensity = number;
    create.object.weenie.flags = LEY_WEENIE_USE_RADIUS;
    create.object.weenie.use_radius = number;
    ley_puppet_queue(&booth.puppet, create);

    vec3s vector = LEY_VEC3(number, number, number);
    ley_wire_movement chase = {LEY_WIRE_MOVE_TO_POSITION, .to_cell = physics->position.cell,
                               .to_origin = vector, .run_rate = 1,
                               .params = {UINT32_MAX, number, number, number, 1, number, 0}};
    ley_wire_movement spin = {
        .state = {LEY_WIRE_FORWARD | LEY_WIRE_FORWARD_SPEED | LEY_WIRE_TURN | LEY_WIRE_TURN_SPEED,
                  .forward = (uint16_t)LEY_MOTION_RUN_FORWARD,
                  .turn = (uint16_t)LEY_MOTION_TURN_RIGHT, .forward_speed = number,
                  .turn_speed = number}};
    LEY_BOOTH_SEND(&booth, VECTOR, .vector = {guid, vector, vector, .vector_stamp = 1});
    LEY_BOOTH_SEND(&booth, MOTION,
                   .motion = {guid, .movement_stamp = 1, .movement = guid % 2 ? chase : spin});
    LEY_BOOTH_SEND(&booth, SOUND, .effect = {guid, 1, number});
    LEY_BOOTH_SEND(&booth, PLAY_EFFECT, .effect = {guid, 1, number});
}

void absurd_numbers_hang_nothing(UNUSED void **state)
{
    static const float scales[] = {0.001f, 1, 1000, 0, FLT_MAX, NAN};
    static const float numbers[] = {FLT_MIN, 99, 5e5f, -FLT_MAX, INFINITY, NAN};
    enum { SOUND_SCALES = 3, WAYS = 2 };
    ley_booth_open(&booth, assets, 0);
    uint32_t guid = FIRST;
    for (size_t i = 0; i < LEY_COUNT(scales); i++)
        for (size_t j = 0; j < WAYS * LEY_COUNT(numbers); j++)
            send_absurdities(++guid, scales[i], numbers[j / WAYS]);
    print_message("longest frame: %.0f ms\n", 1000 * take_everything());
    assert_int_equal(ley_booth_objects(&booth), 1 + LEY_COUNT(numbers) * SOUND_SCALES * WAYS);
    for (const double *time = (const double[]){-1e300, 1e18, DBL_MAX, 0}; *time; time++) {
        ley_view_options_of(booth.view)->clock_shift = *time; /* as the server's clock would */
        ley_booth_run(&booth, 4 * LEY_PUPPET_FRAME);
        assert_true(ley_booth_draw(&booth).triangles > 0);
    }

    for (uint32_t i = 0; i < 100; i++) {
        ley_message held = ley_booth_creature(&booth, ++guid, i, booth.plan->start);
        held.object.physics.flags |= LEY_HAS_PARENT;
        held.object.physics.parent.guid = LEY_PUPPET_GUID;
        ley_puppet_queue(&booth.puppet, held);
    }
    size_t before = ley_booth_objects(&booth);
    take_everything();
    assert_int_equal(ley_booth_objects(&booth) - before, 32);
    ley_booth_close(&booth);
}

void a_servers_words_are_clipped_and_stay_text(UNUSED void **state)
{
    static char endless[200000];
    ley_text sly = LEY_TEXT("%n%s/../$(id)");
    memset(endless, 'x', sizeof endless);
    ley_booth_open(&booth, assets, 0);
    ley_text names[] = {sly, {endless, sizeof endless / 2}, {endless, sizeof endless}};
    for (uint32_t i = 0; i < LEY_COUNT(names); i++) {
        ley_message create = ley_booth_creature(&booth, FIRST + i, i, booth.plan->start);
        create.object.weenie.name = names[i];
        ley_puppet_queue(&booth.puppet, create);
    }
    LEY_BOOTH_SEND(&booth, HIT_TAKEN, .hit = {sly, 1, 0.1, 5});
    LEY_BOOTH_SEND(&booth, WEENIE_ERROR_TEXT, .weenie_error = {0x1E, sly});
    LEY_BOOTH_SEND(&booth, HEAR_TELL, .speech = {LEY_TEXT("@die"), sly, FIRST, LEY_CHAT_TELL});
    take_everything();
    const ley_game *game = booth.puppet.game;
    assert_int_equal(strlen(ley_game_object(game, FIRST + 1)->name), 256);
    assert_null(ley_game_object(game, FIRST + 2));
    for (size_t back = 1; back <= 3; back++)
        assert_contains(ley_game_chat_line(game, ley_game_chat_count(game) - back)->phrase,
                        sly.bytes);
    ley_puppet_obey(&booth.puppet, (ley_command){LEY_COMMAND_SELECT, .guid = FIRST});
    assert_non_null(ley_ui_rig_find(&booth.rig, sly.bytes));
    ley_puppet_obey(&booth.puppet, (ley_command){LEY_COMMAND_TYPE, .text = "/r no"});
    assert_int_equal(ley_puppet_count(&booth.puppet, LEY_MSG_TELL_OBJECT), 1);
    assert_int_equal(ley_puppet_count(&booth.puppet, LEY_MSG_TALK), 0);
    ley_booth_close(&booth);
}

static size_t jobs; /* given to workers */

LEY_WRAP(void, ley_workers_submit, ley_workers *workers, ley_job *job)
{
    jobs++;
    __real_ley_workers_submit(workers, job);
}

/* They come faster than a frame's uploads can take them. */
void endless_changes_of_clothes_do_not_pile_up(UNUSED void **state)
{
    enum { CROWD = 2048, FRAMES = 8 };
    static ley_scene_object crowd[CROWD];
    ley_booth_open(&booth, assets, 1);
    ley_position behind = ley_demo_place_named(booth.plan, "block-edge")->position;
    ley_demo_look look = ley_demo_look_of(0);
    ley_appearance dyed = {look.palette, &(ley_sub_palette){look.palette, 0, 8},
                           .sub_palette_count = 1};
    ley_scene scene = {1, 1, .camera.position = booth.plan->start, .objects = crowd,
                       .object_count = CROWD};
    jobs = 0;
    for (uint32_t frame = 0; frame < FRAMES; frame++) {
        for (uint32_t i = 0; i < CROWD; i++)
            crowd[i] = (ley_scene_object){.id = 1 + i,
                                          .appearance = &dyed,
                                          .revision = frame,
                                          .position = behind,
                                          .scale = 1};
        assert_false(ley_renderer_draw(booth.rig.renderer, &scene).whole);
    }
    assert_in_range(jobs, CROWD, FRAMES * CROWD / 2);
    while (!ley_renderer_draw(booth.rig.renderer, &scene).whole)
        ley_clock_sleep(0.005);
    for (uint32_t i = 0; i < CROWD; i++)
        assert_true(ley_renderer_fate(booth.rig.renderer, 1 + i) > LEY_FATE_LOADING);
    ley_booth_close(&booth);
}

void a_town_comes_in_over_several_frames_of_portal_space(UNUSED void **state)
{
    enum { TOWN = 450 };
    ley_puppet_open(&ann, assets);
    ley_puppet_queue(&ann, (ley_message){.kind = LEY_MSG_TELEPORT});
    for (uint32_t i = 0; i < TOWN; i++)
        ley_puppet_queue(&ann,
                         ley_puppet_object(FIRST + i, LEY_PUPPET_START, (ley_wire_weenie){0}));
    for (uint32_t frame = 1; frame <= 4; frame++) { /* about a hundred in each */
        ley_puppet_run(&ann, LEY_PUPPET_FRAME);
        assert_non_null(ley_game_object(ann.game, FIRST + 95 * frame));
        assert_null(ley_game_object(ann.game, FIRST + 105 * frame));
        assert_int_equal(ley_game_status_of(ann.game).phase, LEY_PHASE_ARRIVING);
    }
    ley_puppet_run(&ann, LEY_PUPPET_FRAME);
    assert_non_null(ley_game_object(ann.game, FIRST + TOWN - 1));
    assert_int_equal(ley_game_status_of(ann.game).phase, LEY_PHASE_PLAYING);
    ley_puppet_close(&ann);
}

void a_burst_of_messages_is_spread_over_frames(UNUSED void **state)
{
    ley_puppet_open(&ann, assets);
    uint64_t before = ley_game_status_of(ann.game).messages;
    for (int i = 0; i < 3000; i++)
        ley_link_send(ann.server, &(ley_message){LEY_MSG_ITEM_REMOVED, .guid = FIRST});
    ley_puppet_run(&ann, LEY_PUPPET_FRAME);
    assert_int_equal(ley_game_status_of(ann.game).messages - before, 2048);
    ley_puppet_run(&ann, 2 * LEY_PUPPET_FRAME);
    assert_int_equal(ley_game_status_of(ann.game).messages - before, 3000);
    ley_puppet_close(&ann);
}

void endless_iterations_of_patches_are_refused(UNUSED void **state)
{
    static ley_dat_revision revisions[10000];
    ley_puppet_connect(&ann, assets);
    ley_link_send(ann.server,
                  &(ley_message){LEY_MSG_DATA_BEGIN, .data_begin = {.count = LEY_COUNT(revisions),
                                                                    .revisions = revisions}});
    ley_puppet_run(&ann, 1);
    assert_contains(ley_game_status_of(ann.game).failure,
                    "10000 iterations of patches, and the limit is 8192");
    ley_puppet_close(&ann);
}

static void ask_for_missing(ley_assets *own, uint32_t first, uint32_t count)
{
    for (uint32_t id = first; id < first + count; id++)
        assert_null(ley_assets_setup(own, id));
}

void missing_records_fill_neither_memory_nor_the_log(UNUSED void **state)
{
    enum { MANY = 70000, UNUSED_IDS = 0x02800000 };
    ley_assets *own = ley_assets_open(ley_table_world(), NULL);
    const char *path = ley_scratch_path("log");
    FILE *log = fopen(path, "w");
    ley_log_to(log);
    ley_log("%s", "a\nforged\x1B[2J line");
    ask_for_missing(own, UNUSED_IDS, MANY);
    size_t before = ley_heap_size();
    ask_for_missing(own, UNUSED_IDS + MANY, MANY / 4);
    assert_in_range(ley_heap_size(), 0, before + 4096);
    assert_non_null(ley_assets_setup(own, 0x02000001));
    ley_log_to(NULL);
    assert_in_range(ftell(log), 1, 1 << 20);
    fclose(log);
    assert_contains(ley_read_text(path), "a forged [2J line\n");
    assert_contains(ley_read_text(path), "the log is full");
    ley_assets_close(own);
}

void ids_that_are_chosen_to_collide_are_scattered(UNUSED void **state)
{
    ley_map map = {0};
    uint32_t count = 0;
    for (uint32_t id = 1; count < 1000; id++) {
        if ((id * 0x9E3779B97F4A7C15u >> 32) % 4096 == 0) {
            ley_map_put(&map, id, &map);
            assert_non_null(ley_map_get(&map, id));
            count++;
        }
    }
    size_t longest = 0;
    for (size_t cursor = 0, last = 0, run = 0; ley_map_next(&map, &cursor); last = cursor) {
        run = cursor == last + 1 ? run + 1 : 1;
        longest = run > longest ? run : longest;
    }
    assert_int_equal(map.count, count);
    assert_in_range(longest, 1, 256);
    ley_map_free(&map);
}

static double time_to_gather(bool reversed)
{
    enum { COUNT = LEY_INBOX_FRAGMENTS_MAX };
    ley_inbox inbox = {0};
    ley_bytes whole;
    double began = ley_clock_thread();
    for (unsigned i = 0; i < COUNT; i++) {
        uint16_t index = (uint16_t)(reversed ? COUNT - 1 - i : i);
        ley_fragment fragment = {
            .count = COUNT, .index = index, .data = {(uint8_t *)&index, sizeof index}};
        assert_true(ley_inbox_add(&inbox, &fragment));
    }
    assert_true(ley_inbox_take(&inbox, 0, &whole));
    double taken = ley_clock_thread() - began;
    for (unsigned i = 0; i < COUNT; i++)
        assert_int_equal(((const uint16_t *)whole.data)[i], i);
    ley_inbox_free(&inbox);
    return taken;
}

void fragments_in_the_worst_order_cost_no_more(UNUSED void **state)
{
    assert_true(time_to_gather(true) < 10 * time_to_gather(false) + 0.1);
}
