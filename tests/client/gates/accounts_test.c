#include "program.h"

#include <leyline/gates.h>

static ley_gate_accounts accounts;

static const char *read_accounts(const char *text)
{
    static ley_error error;
    return ley_gate_accounts_read(ley_scratch_file("accounts.ini", text), &accounts, &error)
               ? ""
               : error.message;
}

static void the_manuals_example_is_read(UNUSED void **state)
{
    assert_string_equal(read_accounts(ley_doc_example("gates.md", "[actor]")), "");
    assert_string_equal(accounts.observer.name, "gates2");
}

static void a_file_from_notepad_is_read(UNUSED void **state)
{
    assert_string_equal(read_accounts("\xEF\xBB\xBF[Actor]\r\n"
                                      "  Account = One ; the first\r\n"
                                      "\tPASSWORD=a=b;c#d  \r\n"
                                      "\r\n"
                                      "# the second\r\n"
                                      "[OBSERVER]\r\n"
                                      "account: two\r\n"
                                      "password = last line"),
                        "");
    assert_string_equal(accounts.actor.name, "One");
    assert_string_equal(accounts.actor.password, "a=b;c#d");
    assert_string_equal(accounts.observer.name, "two");
    assert_string_equal(accounts.observer.password, "last line");
}

static void a_password_may_begin_with_a_quote_or_a_hash(UNUSED void **state)
{
    assert_string_equal(
        read_accounts("[actor]\naccount=a\npassword = #1\n[observer]\naccount=b\npassword = 'tis"),
        "");
    assert_string_equal(accounts.actor.password, "#1");
    assert_string_equal(accounts.observer.password, "'tis");
}

static void a_mistake_is_named_with_its_line(UNUSED void **state)
{
    assert_contains(read_accounts("account = a"), "accounts.ini:1: this line must come under");
    assert_contains(read_accounts("[actor]\n\nuser = a\nx = y"), "accounts.ini:3: the only keys");
    assert_contains(read_accounts("[actor]\nsecret\n"), "accounts.ini:2: expected");
    assert_contains(read_accounts("[actor]\naccount=a\naccount=b"), "accounts.ini:3: this key");
    assert_contains(read_accounts("\xFF\xFE["), "accounts.ini:1: the file is UTF-16");
    assert_contains(read_accounts("[actor]\naccount = \"a\""),
                    "accounts.ini:2: write the value bare");
    assert_contains(read_accounts("[actor]\npassword = p # mine"),
                    "accounts.ini:2: write the value bare");

    char text[512];
    snprintf(text, sizeof text, "[actor]\npassword = %0150d\n", 0);
    assert_contains(read_accounts(text), "accounts.ini:2: the value is too long");
    snprintf(text, sizeof text, "[actor]\npassword = %0400d\n", 0);
    assert_contains(read_accounts(text), "accounts.ini:2: the value is too long");
}

static void what_is_missing_is_named(UNUSED void **state)
{
    assert_contains(read_accounts(""), "[actor] needs the line 'account = ...'");
    assert_contains(read_accounts("[actor]\naccount=a\npassword=p\n[observer]\naccount=b"),
                    "[observer] needs the line 'password = ...'");
    assert_contains(
        read_accounts("[actor]\naccount=a\npassword=p\n[observer]\naccount=A\npassword=p"),
        "different accounts");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_example_is_read),
        cmocka_unit_test(a_file_from_notepad_is_read),
        cmocka_unit_test(a_password_may_begin_with_a_quote_or_a_hash),
        cmocka_unit_test(a_mistake_is_named_with_its_line),
        cmocka_unit_test(what_is_missing_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
