#include "support.h"

#include <leyline/ui.h>

#include <string.h>

static void erasing_takes_a_whole_character(UNUSED void **state)
{
    ley_chat_entry entry = {0};
    ley_chat_entry_type(&entry, "a\n€");
    ley_chat_entry_erase(&entry);
    assert_string_equal(entry.text, "a ");
    for (int i = 0; i < 3; i++)
        ley_chat_entry_erase(&entry);
    assert_string_equal(entry.text, "");
}

static void a_full_line_splits_no_character(UNUSED void **state)
{
    ley_chat_entry entry = {0};
    for (int i = 0; i < 200; i++)
        ley_chat_entry_type(&entry, "é");
    assert_int_equal(strlen(entry.text), 254);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(erasing_takes_a_whole_character),
        cmocka_unit_test(a_full_line_splits_no_character),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
