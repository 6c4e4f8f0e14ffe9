#include "support.h"

#include <leyline/canvas.h>

#include <string.h>

enum { SIZE = 16 };

static float width_of(ley_canvas *canvas, const char *text)
{
    return ley_canvas_text_width(canvas, SIZE, text, strlen(text));
}

static size_t fit(ley_canvas *canvas, const char *text, float width)
{
    return ley_canvas_text_fit(canvas, SIZE, text, strlen(text), width);
}

static void text_is_measured_by_character(void **state)
{
    ley_canvas *canvas = *state;
    assert_true(width_of(canvas, "W") > 2 * width_of(canvas, "i"));
    assert_near(width_of(canvas, "é"), width_of(canvas, "e"), 0);
    assert_near(width_of(canvas, "—"), 2 * width_of(canvas, "–"), 1);
    assert_near(width_of(canvas, ""), 0, 0);
}

static void broken_text_shows_replacement_characters(void **state)
{
    ley_canvas *canvas = *state;
    assert_near(width_of(canvas, "\xE2\x82i\xFF"), width_of(canvas, "�i�"), 0);
    assert_near(ley_canvas_text_width(canvas, SIZE, "€", 2), width_of(canvas, "�"), 0);
}

static void lines_break_after_a_space_or_else_between_characters(void **state)
{
    ley_canvas *canvas = *state;
    assert_int_equal(fit(canvas, "one two three", 1000), 13);
    assert_int_equal(fit(canvas, "one two three", width_of(canvas, "one two th")), 8);
    assert_int_equal(fit(canvas, "one two three", width_of(canvas, "one two")), 8);
    assert_int_equal(fit(canvas, "ééé", width_of(canvas, "éé") + 1), 4);
    assert_int_equal(fit(canvas, "ééé", 0), 2);
    assert_int_equal(fit(canvas, "", 0), 0);
}

static int create(void **state)
{
    *state = ley_canvas_create();
    return 0;
}

static int destroy(void **state)
{
    ley_canvas_destroy(*state);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_is_measured_by_character),
        cmocka_unit_test(broken_text_shows_replacement_characters),
        cmocka_unit_test(lines_break_after_a_space_or_else_between_characters),
    };
    return cmocka_run_group_tests(tests, create, destroy);
}
