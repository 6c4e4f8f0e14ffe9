#include "pictures.h"
#include "place.h"
#include "program.h"
#include "table.h"

static ley_assets *assets;

static ley_position found(const char *text)
{
    ley_position position;
    ley_error error;
    if (!ley_place_find(assets, text, &position, &error))
        fail_msg("%s", error.message);
    assert_true(ley_position_is_valid(position));
    return position;
}

static const char *refusal(const char *text)
{
    static ley_error error;
    ley_position position;
    assert_false(ley_place_find(assets, text, &position, &error));
    return error.message;
}

/* The game's map has Holtburg's A9B40019 (84, 7.1) at 42.1N, 33.6E, to the nearest 24 m. */
static void coordinates_are_read_as_people_type_them(UNUSED void **state)
{
    const char *spellings[] = {"42.1N, 33.6E", "42.1N33.6E", "42.1n,33.6e", "42.1 N 33.6 E"};
    for (size_t i = 0; i < LEY_COUNT(spellings); i++) {
        ley_position position = found(spellings[i]);
        assert_int_equal(position.cell, 0xA9B40019);
        assert_vec3_near(position.frame.origin, LEY_VEC3(84, 12, 94 + 20), 0.01);
    }
}

static void landblocks_cells_and_dungeons_are_found(UNUSED void **state)
{
    assert_int_equal(found("a9b4").cell, 0xA9B40025);
    assert_int_equal(found("0xA9B4FFFF").cell, 0xA9B40025);
    assert_int_equal(found("A9B4001A").cell, 0xA9B4001A);
    assert_int_equal(found("0xA9B40100").cell, 0xA9B40100);
    assert_int_equal(found("0120").cell, 0x01200100);
}

static void what_is_no_place_or_is_not_there_says_which(UNUSED void **state)
{
    assert_contains(refusal("Holtburg"), "is no place");
    assert_contains(refusal("A9B40050"), "is no place");
    assert_contains(refusal("300N 1E"), "is no place");
    assert_contains(refusal("1.2.3N 1E"), "is no place");
    assert_contains(refusal("10S 20W"), "have nothing at 10S 20W (6672");
    assert_contains(refusal("A9B40FFF"), "have nothing at");
}

static void it_takes_a_picture(UNUSED void **state)
{
    const char *picture = ley_scratch_path("flight.png");
    ley_run run = LEY_RUN("explore", "42.1N,", "33.6E", "--offscreen", "--size", "64x36",
                          "--screenshot", picture);
    assert_int_equal(run.status, 0);
    assert_memory_equal(ley_read_text(picture), "\x89PNG", 4);
    assert_true(ley_colours_in(picture, 64, 36) > 500);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coordinates_are_read_as_people_type_them),
        cmocka_unit_test(landblocks_cells_and_dungeons_are_found),
        cmocka_unit_test(what_is_no_place_or_is_not_there_says_which),
        cmocka_unit_test(it_takes_a_picture),
    };
    assets = ley_assets_open(ley_table_world(), NULL);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    ley_assets_close(assets);
    return failed;
}
