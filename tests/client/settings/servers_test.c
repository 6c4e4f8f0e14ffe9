/* Importing launchers' lists of servers. Every host here is loopback or cannot exist. */
#include "support.h"

#include <leyline/os.h>
#include <leyline/servers.h>
#include <leyline/text.h>

#include <string.h>

#define LIST(items)                                                                                \
    "<?xml version=\"1.0\" encoding=\"utf-8\"?>\n<ArrayOfServerItem>\n" items "</"                 \
    "ArrayOfServerItem>"
#define PUBLISHED(id, name, emu, host, port)                                                       \
    "<ServerItem><id>" id "</id><name>" name "</name><emu>" emu "</emu>\n<server_host>" host       \
    "</server_host>\n<server_port>" port "</server_port></ServerItem>\n"
#define OWN(id, alias, address)                                                                    \
    "<ServerItem><id>" id "</id><name>Unused</name><alias>" alias "</alias><emu>ACE</emu>"         \
    "<connect_string>" address "</connect_string><emu>ACE</emu></ServerItem>\n"

static const char community[] = LIST(PUBLISHED("1", "Zoë’s ; Isle", "ACE", "isle.invalid", "9010")
                                         PUBLISHED("2", "Another", "GDL", "127.0.0.1", "9000"));

static ley_arena strings;
static const char *folder;
static ley_import_tally tally;
static ley_error error;

static int use_a_new_folder(UNUSED void **state)
{
    static int count;
    folder = ley_scratch_path(ley_format(&strings, "servers %d", count++));
    return !ley_folder_make(folder, NULL);
}

/* Of text whose characters take at most three bytes of UTF-8. */
static ley_text as_utf16(const char *text, bool is_big_endian)
{
    char *bytes = ley_arena_alloc(&strings, strlen(text), 2), *out = bytes;
    for (const uint8_t *at = (const uint8_t *)text; *at; out += 2) {
        unsigned code = *at & (*at < 0x80 ? 0x7F : *at < 0xE0 ? 0x1F : 0x0F);
        while ((*++at & 0xC0) == 0x80)
            code = code << 6 | (*at & 0x3F);
        out[is_big_endian] = (char)code;
        out[!is_big_endian] = (char)(code >> 8);
    }
    return (ley_text){bytes, (size_t)(out - bytes)};
}

static const char *put(const char *name, const char *text, const char *encoding)
{
    ley_text saved = {text, strlen(text)};
    if (strstr(encoding, "UTF-16"))
        saved = as_utf16(text, strstr(encoding, "BE"));
    else if (strstr(encoding, "1252"))
        saved = ley_text_from_utf8(text, &strings);
    const char *path = ley_format(&strings, "%s/%s", folder, name);
    assert_true(ley_file_save(path, (ley_bytes){(const uint8_t *)saved.bytes, saved.size}, NULL));
    return path;
}

static bool import(const char *text)
{
    return ley_servers_import(folder, put("list.xml", text, "UTF-8"), &tally, &error);
}

static const char *listed(void)
{
    ley_listed_servers servers;
    assert_true(ley_servers_read(folder, &strings, &servers, NULL));
    const char *text = "";
    for (size_t i = 0; i < servers.count; i++)
        text = ley_format(&strings, "%s[%s %s%s]", text, servers.items[i].name,
                          servers.items[i].address, ley_runs_ace(&servers.items[i]) ? "" : " !");
    return text;
}

static void lists_as_editors_save_them(UNUSED void **state)
{
    const char *marked = ley_format(&strings, "\xEF\xBB\xBF%s", community);
    const char *const files[][2] = {
        {community, "UTF-8"},
        {marked, "UTF-8"},
        {marked, "UTF-16LE"},
        {marked, "UTF-16BE"},
        {community, "UTF-16LE"},
        {ley_format(&strings, "\xEF\xBB\xBF\r\n%s", community), "UTF-16LE"},
        {ley_format(&strings, "\n %s", community), "UTF-16BE"},
        {community, "WINDOWS-1252"},
        {"\r\n <?xml version='1.0' encoding='utf-16'?>\r\n<arrayofserveritem xmlns='x'>\r\n"
         "<SERVERITEM><Name>\r\n\tZoë&#x2019;s  <![CDATA[;]]> Isle </Name><EMU> ace </EMU>"
         "<server_host>\xC2\xA0isle.invalid </server_host><server_port> 09010\r\n</server_port>"
         "</SERVERITEM><!-- <ServerItem/> --><ServerItem><name>Another</name>"
         "<connect_string>127.0.0.1</connect_string></ServerItem></arrayofserveritem>\r\n",
         "UTF-8"},
    };
    for (size_t i = 0; i < LEY_COUNT(files); i++) {
        use_a_new_folder(NULL);
        if (!ley_servers_import(folder, put("list.xml", files[i][0], files[i][1]), &tally, &error))
            fail_msg("%s", error.message);
        assert_string_equal(listed(), "[Zoë’s ; Isle isle.invalid:9010][Another 127.0.0.1:9000 !]");
    }
}

static void a_bad_list_is_named_by_line_and_changes_nothing(UNUSED void **state)
{
    static const char *const cases[][2] = {
        {LIST(PUBLISHED("3", "Good", "ACE", "a.invalid", "1") "<name>Cut & Run</name>"),
         "list.xml:6: XML does not allow a character here; write & as &amp;"},
        {"\n\n<ArrayOfServerItem>\n<ServerItem></Server>", "list.xml:4: this closing tag"},
        {"<ArrayOfServerItem>\n<ServerItem>", "list.xml:2: the file ends too soon"},
        {"", "list.xml:1: the file ends too soon"},
        {"<!DOCTYPE html>\n<html>", "list.xml:2: this is a web page"},
        {"<ArrayOfUserAccount/>", "list.xml:1: this is not a list of servers"},
    };
    assert_true(import(community));
    const char *before = listed();
    for (size_t i = 0; i < LEY_COUNT(cases); i++) {
        assert_false(import(cases[i][0]));
        assert_contains(error.message, cases[i][1]);
        assert_string_equal(listed(), before);
    }
}

static void one_bad_server_does_not_cost_the_others(UNUSED void **state)
{
    assert_true(import(LIST(PUBLISHED("1", "Typo", "ACE", "a.invalid", "9ooo") OWN(
        "2", "None", "") OWN("3", "Link", "http://b.invalid") OWN("4", "Good", "c.invalid"))));
    assert_int_equal(tally.skipped, 3);
    assert_contains(tally.first_skipped.message, "list.xml:5: 'a.invalid:9ooo' is not an address");
    assert_string_equal(listed(), "[Good c.invalid:9000]");
}

static void the_users_own_are_neither_changed_nor_repeated(UNUSED void **state)
{
    put("servers.ini", "[Server at home]\nName = Home\nAddress = 127.0.0.1\nemulator = ace\n",
        "UTF-8");
    const char *own = LIST(OWN("1", "Mine", "ISLE.invalid:9010") OWN("2", "Near", "127.0.0.2:1"));
    assert_true(import(community));
    assert_true(import(own));
    assert_true(import(community));
    assert_true(import(own));
    assert_int_equal(tally.added, 0);
    assert_int_equal(tally.known, 2);
    assert_string_equal(listed(),
                        "[Home 127.0.0.1:9000][Mine ISLE.invalid:9010][Near 127.0.0.2:1]");
    assert_true(ley_servers_remove(folder, "isle.invalid:9010", NULL));
    assert_string_equal(listed(), "[Home 127.0.0.1:9000][Near 127.0.0.2:1]");
}

static void removing_one_keeps_the_comment_on_the_next(UNUSED void **state)
{
    const char *path =
        put("servers.ini",
            "[server 1]\naddress = a.invalid\n\n; Ask Tam first\n[server 2]\naddress = b.invalid\n",
            "UTF-8");
    assert_true(ley_servers_remove(folder, "a.invalid:9000", NULL));
    ley_bytes file;
    assert_true(ley_file_map(path, &file, NULL));
    const char *text = ley_format(&strings, "%.*s", (int)file.size, (const char *)file.data);
    ley_file_unmap(file);
    assert_contains(text, "; Ask Tam first\n[server 2]");
    assert_null(strstr(text, "a.invalid"));
}

static void the_communitys_follow_a_newer_list(UNUSED void **state)
{
    assert_true(import(community));
    assert_true(import(LIST(PUBLISHED("1", "Moved", "ACE", "new.invalid", "9000")
                                PUBLISHED("1", "Same id", "ACE", "copy.invalid", "9000"))));
    assert_string_equal(
        listed(), "[Moved new.invalid:9000][Same id copy.invalid:9000][Another 127.0.0.1:9000 !]");
}

static void a_file_of_ours_that_is_not_understood_is_left_alone(UNUSED void **state)
{
    put("servers.ini", "[server 1]\naddress = a.invalid\n[server 2]\nadress = b.invalid\n",
        "UTF-8");
    assert_false(import(community));
    assert_contains(error.message, "servers.ini:3: a server needs the line 'address");
    ley_listed_servers servers;
    assert_false(ley_servers_read(folder, &strings, &servers, NULL));
    assert_int_equal(servers.count, 1);
}

#define TEST(function) cmocka_unit_test_setup(function, use_a_new_folder)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(lists_as_editors_save_them),
        TEST(a_bad_list_is_named_by_line_and_changes_nothing),
        TEST(one_bad_server_does_not_cost_the_others),
        TEST(the_users_own_are_neither_changed_nor_repeated),
        TEST(removing_one_keeps_the_comment_on_the_next),
        TEST(the_communitys_follow_a_newer_list),
        TEST(a_file_of_ours_that_is_not_understood_is_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
