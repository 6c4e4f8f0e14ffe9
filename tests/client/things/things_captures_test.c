/* Inventories from captures of ACE and of the retail game, against another decoder's answers. */
#include "program.h"
#include "table.h"

#include <leyline/inventory.h>
#include <leyline/replay.h>
#include <leyline/sheet.h>

#include <cJSON.h>
#include <string.h>

enum { INT_COINS = 20 };

static ley_assets *assets;
static ley_replay *replay;
static const ley_game *game;
static ley_arena arena;
static const char *answers;

static void watch(const char *name)
{
    const char *folder = ley_shared_path(ley_format(&arena, "real/captures/%s", name));
    assets = ley_assets_open(ley_table_world(), NULL);
    replay = ley_replay_open(ley_format(&arena, "%s/capture.pcap", folder), assets, NULL);
    game = ley_replay_game(replay);
    answers = ley_read_text(ley_format(&arena, "%s/other.jsonl", folder));
}

static int stop_watching(UNUSED void **state)
{
    ley_replay_close(replay);
    ley_assets_close(assets);
    ley_arena_free(&arena);
    return 0;
}

/* The first answer of a type from `*cursor` on, to be deleted; or NULL. */
static cJSON *next_answer(const char **cursor, const char *type)
{
    const char *at = strstr(*cursor, ley_format(&arena, "\"type\":\"%s", type));
    while (at && at > answers && at[-1] != '\n')
        at--;
    return at ? cJSON_ParseWithOpts(at, cursor, false) : NULL;
}

static uint32_t number(const cJSON *object, const char *key)
{
    return (uint32_t)cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
}

static const cJSON *list(const cJSON *answer, const char *key)
{
    return cJSON_GetObjectItem(cJSON_GetObjectItem(cJSON_GetObjectItem(answer, "fields"), key),
                               "list");
}

/* Returns how many it holds. */
static size_t assert_holds(uint32_t container, const cJSON *listed)
{
    ley_contents contents = ley_game_contents(game, container);
    size_t items = 0, packs = 0;
    for (const cJSON *entry = listed->child; entry; entry = entry->next) {
        bool is_pack = number(entry, "m_uContainerProperties");
        ley_guids shelf = is_pack ? contents.packs : contents.items;
        size_t place = is_pack ? packs++ : items++;
        assert_true(place < shelf.count);
        assert_int_equal(shelf.guids[place], number(entry, "m_iid"));
        assert_int_equal(ley_game_object(game, shelf.guids[place])->container, container);
    }
    assert_int_equal(contents.items.count + contents.packs.count, items + packs);
    return items + packs;
}

static void assert_inventory_as_at_login(void)
{
    const char *cursor = answers;
    cJSON *player = next_answer(&cursor, "PlayerDescription");
    cursor = answers;
    cJSON *pack = next_answer(&cursor, "ViewContents");
    size_t count = assert_holds(ley_game_status_of(game).player, list(player, "clist"));
    count += assert_holds(number(cJSON_GetObjectItem(pack, "fields"), "i_container"),
                          list(pack, "contents_list"));
    for (const cJSON *worn = list(player, "ilist")->child; worn; worn = worn->next, count++)
        assert_int_equal(ley_game_object(game, number(worn, "iid_"))->location,
                         number(worn, "loc_"));
    assert_int_equal(ley_game_belongings(game, &arena).count, count);
    assert_int_equal(ley_game_money(game), ley_sheet_int(game, INT_COINS));
    cJSON_Delete(player);
    cJSON_Delete(pack);
}

static void an_ace_login_gives_its_inventory(UNUSED void **state)
{
    watch("ace-login-enter");
    ley_replay_run_to(replay, INFINITY);
    assert_inventory_as_at_login();
}

static uint32_t weight_of_belongings(void)
{
    ley_guids own = ley_game_belongings(game, &arena);
    uint32_t sum = 0;
    for (size_t i = 0; i < own.count; i++)
        sum += ley_game_object(game, own.guids[i])->burden;
    return sum;
}

/* Retail's server kept its own totals through 22 minutes of looting, buying and giving. */
static void the_retail_academy_begins_and_ends_as_its_server_says(UNUSED void **state)
{
    watch("retail-academy");
    while (!ley_game_worn(game, LEY_WORN_FEET))
        assert_true(ley_replay_step(replay));
    ley_replay_run_to(replay, ley_replay_status_of(replay).time + 2);
    assert_inventory_as_at_login();
    uint32_t money = 0, weight = 0, their_money = 0, their_weight = 0;
    while (!ley_replay_status_of(replay).ended && ley_game_status_of(game).player) {
        money = ley_game_money(game);
        weight = weight_of_belongings();
        their_money = (uint32_t)ley_sheet_int(game, INT_COINS);
        their_weight = ley_sheet_burden(game).carried;
        ley_replay_run_to(replay, ley_replay_status_of(replay).time + 5);
    }
    assert_true(ley_replay_status_of(replay).time > 20 * 60);
    assert_int_equal(money, their_money);
    assert_int_equal(weight, their_weight);
}

static bool among(ley_guids guids, uint32_t guid)
{
    for (size_t i = 0; i < guids.count; i++)
        if (guids.guids[i] == guid)
            return true;
    return false;
}

/* The capture begins after the creates, so only the lists can show these. */
static void assert_follows(const char *type, size_t expected)
{
    const uint32_t player = 1342188310;
    const char *cursor = answers;
    size_t count = 0;
    for (cJSON *answer; (answer = next_answer(&cursor, type)); cJSON_Delete(answer), count++) {
        const cJSON *fields = cJSON_GetObjectItem(answer, "fields");
        while (ley_game_status_of(game).messages <= number(answer, "msg"))
            assert_true(ley_replay_step(replay));
        ley_contents own = ley_game_contents(game, player);
        if (cJSON_HasObjectItem(fields, "i_item")) {
            assert_true(among(own.worn, number(fields, "i_item")));
            assert_false(among(own.items, number(fields, "i_item")));
        } else {
            ley_guids items = ley_game_contents(game, number(fields, "i_container")).items;
            assert_true(number(fields, "i_slot") < items.count);
            assert_int_equal(items.guids[number(fields, "i_slot")], number(fields, "i_objectId"));
            assert_false(among(own.worn, number(fields, "i_objectId")));
        }
    }
    assert_int_equal(count, expected);
}

static void an_ace_session_gives_its_wields(UNUSED void **state)
{
    watch("ace-inventory");
    assert_follows("WieldItem", 30);
}

static void an_ace_session_gives_its_moves(UNUSED void **state)
{
    watch("ace-inventory");
    assert_follows("PutObjectInContainerEvent", 30);
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(an_ace_login_gives_its_inventory, stop_watching),
        cmocka_unit_test_teardown(the_retail_academy_begins_and_ends_as_its_server_says,
                                  stop_watching),
        cmocka_unit_test_teardown(an_ace_session_gives_its_wields, stop_watching),
        cmocka_unit_test_teardown(an_ace_session_gives_its_moves, stop_watching),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
