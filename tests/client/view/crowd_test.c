/* What a long stay in one dungeon leaves behind. */
#include "theatre.h"

enum { ROOMS = 30, CORPSES = 3000, FIRST_ROOM = 0x100 };

static size_t inspections;

// NOLINTNEXTLINE(bugprone-reserved-identifier)
LEY_WRAP(bool, ley_body_inspect, const ley_physics *physics, uint32_t guid, ley_body_report *report)
{
    inspections++;
    return __real_ley_body_inspect(physics, guid, report);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier)
LEY_WRAP(bool, ley_body_locate, const ley_physics *physics, uint32_t guid, ley_whereabouts *where)
{
    inspections++;
    return __real_ley_body_locate(physics, guid, where);
}

static ley_position in_room(uint32_t room)
{
    return (ley_position){HOME | (FIRST_ROOM + room),
                          {LEY_VEC3(10, 10 * (float)room, -20), GLMS_QUAT_IDENTITY}};
}

/* Each room sees only the next. */
static void stage_corridor(theatre *t)
{
    add(t, decode_sample(0x0D000001));
    for (uint32_t i = 0; i < ROOMS; i++) {
        ley_env_cell room = {.id = in_room(i).cell,
                             .environment = 0x0D000001,
                             .structure = 5,
                             .frame = in_room(i).frame,
                             .visible_cells = &(uint16_t){(uint16_t)(FIRST_ROOM + i + 1)},
                             .visible_cell_count = i + 1 < ROOMS};
        room.frame.origin.z -= 5;
        ley_dat_writer_add(t->world.cell, &room);
    }
    t->land.has_info = true;
    ley_dat_writer_add(t->world.cell, &(ley_landblock_info){.id = HOME | LEY_ID_LANDBLOCK_INFO});
    add_model(t, (ley_setup){.id = MODEL});
    open_theatre(t, false);
}

typedef struct {
    size_t known, shown;
    size_t inspections; /* of bodies in a second, which stands for the frames' work */
} burden;

static burden burden_of(theatre *t)
{
    inspections = 0;
    run(t, 30);
    burden found = {.shown = t->scene->object_count, .inspections = inspections};
    for (size_t cursor = 0; ley_game_next_object(t->game, &cursor);)
        found.known++;
    return found;
}

static void pitfall_3000_corpses_left_along_a_corridor_come_to_cost_nothing(void **state)
{
    theatre *t = *state;
    stage_corridor(t);
    put(t, PLAYER, in_room(0));
    burden before = burden_of(t);

    for (uint32_t room = 0, guid = THING; room < ROOMS - 1; room++) {
        put(t, PLAYER, in_room(room));
        for (; guid < THING + CORPSES * (room + 1) / (ROOMS - 1); guid++)
            feed(t, creation(guid, MODEL, in_room(room)));
        run_unseen(t, 1);
    }
    put(t, PLAYER, in_room(ROOMS - 1));
    burden among = burden_of(t);
    assert_int_equal(among.known, CORPSES + 1);
    assert_true(among.shown > CORPSES / ROOMS && among.inspections > CORPSES);

    for (int second = 0; second < 30; second++) {
        t->frames += 29;
        run_unseen(t, 1);
    }
    burden after = burden_of(t);
    assert_int_equal(after.known, before.known);
    assert_int_equal(after.shown, before.shown);
    assert_in_range(after.inspections, 0, before.inspections * 11 / 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        THEATRE_TEST(pitfall_3000_corpses_left_along_a_corridor_come_to_cost_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
