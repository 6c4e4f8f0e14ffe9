/* A night of hunting leaves nothing behind. Each trip is a teleport and then five fights, and 1,000
 * trips are eight hours. With no argument it makes only a few. */
#include "booth.h"
#include "cases.h"

#include <leyline/inventory.h>

#include <glad/gl.h>

#define BEAT 0.96 /* seconds; rounds to 29 frames */
#define TOLERANCE 0.05

enum { FIGHTS = 5, FOES = 10 };
enum { CREATURE, CORPSE, LOOT, GUIDS_EACH };

/* Each is out of sight of the last, so what is left there is never deleted and must be forgotten.
 */
static const char *const round_trip[] = {"dungeon-hall", "hilltop", "dungeon", "start"};
enum { ROUND = LEY_COUNT(round_trip) };

static uint32_t trips = 3 * ROUND, first_trips = 2 * ROUND;

enum { HEAP, TEXTURES, OBJECTS, BODY_VISITS, DRAW_CALLS, TRIANGLES, FIGURES };
static const char *const figure_names[FIGURES] = {"heap, KiB",        "textures",   "objects",
                                                  "visits to bodies", "draw calls", "triangles"};
/* The last three add up over a round of trips. */
typedef struct {
    size_t of[FIGURES];
    double seconds; /* of the processor */
} figures;

static ley_booth booth;
static figures tally;
static uint32_t creatures, looks_loaded;

LEY_WRAP(void, ley_body_step, ley_physics *physics, void *body)
{
    tally.of[BODY_VISITS]++;
    __real_ley_body_step(physics, body);
}

LEY_WRAP(bool, ley_body_inspect, const ley_physics *physics, uint32_t guid, ley_body_report *report)
{
    tally.of[BODY_VISITS]++;
    return __real_ley_body_inspect(physics, guid, report);
}

LEY_WRAP(bool, ley_body_locate, const ley_physics *physics, uint32_t guid, ley_whereabouts *where)
{
    tally.of[BODY_VISITS]++;
    return __real_ley_body_locate(physics, guid, where);
}

static uint32_t guid_of(uint32_t number, uint32_t what)
{
    return 0x80000000u + number * GUIDS_EACH + what;
}

static ley_text name_of(uint32_t number)
{
    const char *name = ley_game_object(booth.puppet.game, guid_of(number, CREATURE))->name;
    return ley_text_from_utf8(name, &booth.puppet.arena);
}

static ley_position around(ley_position centre, uint32_t number, float metres)
{
    float angle = 2 * GLM_PIf * (float)(number % FOES) / FOES;
    centre.frame.origin.x += metres * sinf(angle);
    centre.frame.origin.y += metres * cosf(angle);
    return centre;
}

static void charge(uint32_t number, ley_position at)
{
    ley_message create = ley_booth_creature(&booth, guid_of(number, CREATURE), number, at);
    create.object.physics.flags |= LEY_HAS_MOVEMENT;
    create.object.physics.movement = (ley_wire_movement){
        LEY_WIRE_MOVE_TO_OBJECT, .target = LEY_PUPPET_GUID, .to_cell = at.cell, .run_rate = 1,
        .params = {.flags = 0xF, .distance = 0.6f, .fail_distance = 100, .speed = 1}};
    ley_puppet_queue(&booth.puppet, create);
}

static void trade_blows(uint32_t number)
{
    enum { SPLATTER = 0x5B };
    ley_text name = name_of(number);
    uint32_t guid = guid_of(number, CREATURE);
    LEY_BOOTH_SEND(&booth, HEAR_SPEECH,
                   .speech = {LEY_TEXT("Stand and deliver!"), name, guid, LEY_CHAT_SPEECH});
    LEY_BOOTH_SEND(&booth, HIT_TAKEN, .hit = {name, 1, 0.1, 5});
    LEY_BOOTH_SEND(&booth, HIT_DEALT, .hit = {name, 1, 0.9, 50});
    LEY_BOOTH_SEND(&booth, PLAY_EFFECT, .effect = {guid, SPLATTER, 1});
}

static void fall(uint32_t number, ley_position at)
{
    ley_message corpse = ley_booth_creature(&booth, guid_of(number, CORPSE), number, at);
    corpse.object.physics.state |= LEY_STATE_ETHEREAL;
    corpse.object.weenie.item_type = 0;
    corpse.object.weenie.description = LEY_DESC_CORPSE | LEY_DESC_OPENABLE;
    LEY_BOOTH_SEND(&booth, OBJECT_DELETE, .object_delete.guid = guid_of(number, CREATURE));
    ley_puppet_queue(&booth.puppet, corpse);
}

static void open_corpse(uint32_t number)
{
    uint32_t corpse = guid_of(number, CORPSE), loot = guid_of(number, LOOT);
    LEY_BOOTH_SEND(&booth, CONTENTS, .contents = {corpse, 1, &(ley_carried_item){.guid = loot}});
    LEY_BOOTH_SEND(&booth, OBJECT_CREATE,
                   .object = {loot, .weenie = {LEY_WEENIE_CONTAINER, .name = LEY_TEXT("Trinket"),
                                               .icon = booth.plan->classes[number % FOES].icon,
                                               .container = corpse}});
}

static void draw(void)
{
    ley_frame_figures drawn = ley_booth_draw(&booth);
    tally.of[DRAW_CALLS] += drawn.draw_calls;
    tally.of[TRIANGLES] += drawn.triangles;
}

static void loot(uint32_t number)
{
    uint32_t item = guid_of(number, LOOT);
    open_corpse(number);
    ley_booth_run(&booth, BEAT);
    assert_int_equal(ley_game_open_container(booth.puppet.game), guid_of(number, CORPSE));
    LEY_BOOTH_SEND(&booth, ITEM_CONTAINED, .item = {item, LEY_PUPPET_GUID});
    LEY_BOOTH_SEND(&booth, CONTAINER_CLOSED, .guid = guid_of(number, CORPSE));
    ley_booth_run(&booth, BEAT);
    assert_true(ley_game_owns(booth.puppet.game, item));
    LEY_BOOTH_SEND(&booth, ITEM_REMOVED, .guid = item);
}

/* Takes six beats. */
static void fight(ley_position player)
{
    uint32_t first = creatures;
    creatures += FOES;
    for (uint32_t i = first; i < creatures; i++)
        charge(i, around(player, i, 2.5f));
    ley_booth_run(&booth, BEAT);
    ley_puppet_obey(&booth.puppet,
                    (ley_command){LEY_COMMAND_SELECT, .guid = guid_of(first, CREATURE)});
    for (uint32_t i = first; i < creatures; i++)
        trade_blows(i);
    ley_booth_run(&booth, BEAT - LEY_PUPPET_FRAME);
    draw();
    for (uint32_t i = first; i < creatures; i++) {
        looks_loaded +=
            ley_renderer_fate(booth.rig.renderer, guid_of(i, CREATURE)) > LEY_FATE_LOADING;
        fall(i, around(player, i, 1));
    }
    ley_booth_run(&booth, BEAT);
    loot(first);
    for (uint32_t i = first; i < first + FOES / 2; i++) /* the rest rot unseen */
        LEY_BOOTH_SEND(&booth, OBJECT_DELETE, .object_delete.guid = guid_of(i, CORPSE));
    ley_booth_run(&booth, BEAT);
}

static size_t count_textures(void)
{
    enum { HIGHEST_NAME = 100000 };
    GLuint fresh;
    glGenTextures(1, &fresh);
    glDeleteTextures(1, &fresh);
    assert_true(fresh < HIGHEST_NAME);
    size_t count = 0;
    for (GLuint name = 1; name < HIGHEST_NAME; name++)
        count += glIsTexture(name);
    return count;
}

/* The last round before `trip` is the one measured, always under the same sky. */
static figures hunt_until(uint32_t trip)
{
    double began = 0;
    while (booth.teleports < trip) {
        if (booth.teleports == trip - ROUND) {
            ley_view_options_of(booth.view)->clock_shift = LEY_DEMO_MORNING - booth.puppet.now;
            tally = (figures){0};
            began = ley_clock_thread();
        }
        ley_position player = ley_booth_teleport(&booth, round_trip[booth.teleports % ROUND]);
        for (int i = 0; i < FIGHTS; i++)
            fight(player);
    }
    tally.seconds = ley_clock_thread() - began;
    glFinish(); /* a software rasteriser holds its unfinished work on the heap */
    tally.of[HEAP] = ley_heap_size() >> 10;
    tally.of[TEXTURES] = count_textures();
    tally.of[OBJECTS] = ley_booth_objects(&booth);
    return tally;
}

static void a_night_ends_as_it_began(UNUSED void **state)
{
    ley_assets *assets = ley_assets_open(ley_table_world(), NULL);
    ley_booth_open(&booth, assets, 0);
    ley_ui_rig_show(&booth.rig, "inventory");
    figures first = hunt_until(first_trips), last = hunt_until(trips);

    ley_game_status status = ley_game_status_of(booth.puppet.game);
    print_message("%.2f hours, %u teleports, %u creatures, %zu lines of chat\n", status.now / 3600,
                  status.arrivals - 1, looks_loaded, ley_game_chat_count(booth.puppet.game));
    for (int i = 0; i < FIGURES; i++)
        print_message("%-18s %10zu %10zu\n", figure_names[i], first.of[i], last.of[i]);
    print_message("%-18s %10.3f %10.3f\n", "processor, seconds", first.seconds, last.seconds);
    for (int i = 0; i < FIGURES; i++)
        assert_near((double)last.of[i] / (double)first.of[i], 1, TOLERANCE);
    assert_int_equal(status.arrivals - 1, trips);
    assert_int_equal(status.bad_messages, 0);
    assert_int_equal(looks_loaded, trips * FIGHTS * FOES);
    ley_booth_close(&booth);
    ley_assets_close(assets);
}

int main(int argc, char **argv)
{
    /* Mesa's rasterising threads keep megabytes more or less of the heap, by the luck of timing. */
    setenv("LP_NUM_THREADS", "0", true);
    if (argc > 1 && strcmp(argv[1], "hours") == 0) {
        trips = 1000;
        first_trips = 15 * ROUND; /* 29 minutes */
    }
    /* The night has no threads, and the keeper's stalls take real time. */
    cmocka_set_skip_filter(argc > 1 && strcmp(argv[1], "threads") == 0 ? "a_night_*"
                                                                       : "the_keeper_*");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_night_ends_as_it_began),
        cmocka_unit_test(patches_arrive_while_the_workers_work),
        cmocka_unit_test_setup_teardown(pitfall_a_phantom_is_translucent_as_created_and_as_wielded,
                                        open_booth, close_booth),
        cmocka_unit_test_setup_teardown(pitfall_the_worst_frame_between_two_towns, open_booth,
                                        close_booth),
        cmocka_unit_test(the_keeper_takes_turns_with_a_stalling_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
