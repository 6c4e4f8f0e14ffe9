/* Logging in and out, and making characters. */
#include "bot.h"

static void a_wrong_password_is_refused(UNUSED void **state)
{
    bot *owner = ley_bot_connect("ada", "secret");
    ley_bot_await(owner, LEY_MSG_CHARACTER_LIST, 0);
    assert_int_equal(ley_bot_await_end(ley_bot_connect("ada", "guess")), LEY_END_WRONG_PASSWORD);
    assert_int_equal(ley_link_status_of(owner->link).state, LEY_LINK_OPEN);
}

static void an_account_in_use_loses_both_sessions(UNUSED void **state)
{
    bot *first = ley_bot_play("Bea");
    assert_int_equal(ley_bot_await_end(ley_bot_connect("BEA", "secret")), LEY_END_ACCOUNT_IN_USE);
    assert_int_equal(ley_bot_await_end(first), LEY_END_ACCOUNT_IN_USE);
    ley_bots_run(8);
    bot *third = ley_bot_connect("bea", "secret");
    const ley_msg_character_list *list =
        &ley_bot_await(third, LEY_MSG_CHARACTER_LIST, 0)->character_list;
    assert_int_equal(list->count, 1);
    assert_string_equal(ley_bot_text(third, list->characters[0].name), "+Bea");
}

static void a_full_server_has_room_once_someone_leaves(UNUSED void **state)
{
    ley_venue_close();
    ley_venue_open((ley_server_desc){.max_sessions = 1});
    bot *first = ley_bot_connect("cal", "secret");
    ley_bot_await(first, LEY_MSG_CHARACTER_LIST, 0);
    assert_int_equal(ley_bot_await_end(ley_bot_connect("dot", "secret")), LEY_END_SERVER_FULL);
    ley_link_close(first->link);
    ley_bots_run(3);
    ley_bot_await(ley_bot_connect("dot", "secret"), LEY_MSG_CHARACTER_LIST, 0);
}

static bot *claim_portal_version(const char *account, uint32_t ahead)
{
    bot *b = ley_bot_connect(account, "secret");
    ley_bot_await(b, LEY_MSG_DATA_QUERY, 0);
    uint32_t total = ley_assets_iteration(ley_venue.assets, LEY_DAT_PORTAL)->total;
    ley_dat_version files[] = {{.file = LEY_WIRE_DAT_PORTAL, .iterations = total + ahead},
                               {.file = LEY_WIRE_DAT_CELL}};
    ley_bot_send(b, (ley_message){LEY_MSG_DATA_VERSIONS,
                                  .data_versions = {LEY_LANGUAGE_ENGLISH, 2, .files = files}});
    return b;
}

static void other_dats_are_turned_away(UNUSED void **state)
{
    ley_bot_await(claim_portal_version("eve", 0), LEY_MSG_DATA_END, 0);
    bot *ahead = claim_portal_version("fay", 1);
    assert_int_equal(ley_bot_await_end(ahead), LEY_END_BOOTED);
    ley_error error;
    ley_link_explain(ahead->link, &error);
    assert_contains(error.message, "newer than expected");
}

static uint32_t try_creating(bot *b, ley_message request)
{
    ley_bot_send(b, request);
    return ley_bot_await(b, LEY_MSG_CHARACTER_CREATED, 0)->character_created.result;
}

static void creation_checks_the_name_and_the_credits(UNUSED void **state)
{
    bot *b = ley_bot_connect("gus", "secret");
    ley_bot_await(b, LEY_MSG_CHARACTER_LIST, 0);
    assert_int_equal(try_creating(b, ley_bot_character_request(b, "Gus")), LEY_CREATION_OK);
    assert_int_equal(try_creating(b, ley_bot_character_request(b, "GUS")),
                     LEY_CREATION_NAME_IN_USE);
    assert_int_equal(ley_bot_await(b, LEY_MSG_CHARACTER_CREATED, 0)->character_created.result,
                     LEY_CREATION_NAME_IN_USE);
    ley_message giant = ley_bot_character_request(b, "Giant");
    giant.character_create.strength = 101;
    assert_int_equal(try_creating(b, giant), LEY_CREATION_CORRUPT);
}

static void looks_that_are_not_offered_are_refused(UNUSED void **state)
{
    bot *b = ley_bot_connect("hal", "secret");
    ley_bot_await(b, LEY_MSG_CHARACTER_LIST, 0);
    ley_message request = ley_bot_character_request(b, "Hal");
    request.character_create.looks.hair_style = 1000;
    assert_int_equal(try_creating(b, request), LEY_CREATION_CORRUPT);
}

static void a_character_comes_back_hidden_where_it_left(UNUSED void **state)
{
    bot *b = ley_bot_play("Ida");
    assert_near(ley_position_distance(b->position, ley_venue.plan->start), 0, 0.1);
    ley_bot_report(b, ley_beside(b->position, 3, 0, 0));
    ley_bot_await(b, LEY_MSG_POSITION, b->guid);
    double asked = ley_venue.now;
    ley_bot_send(b, (ley_message){.kind = LEY_MSG_LOG_OFF});
    ley_bot_await(b, LEY_MSG_LOGGED_OFF, 0);
    assert_near(b->read_time - asked, 6, 0.2);
    assert_int_equal(ley_bot_unread(b, LEY_MSG_OBJECT_DELETE, b->guid), 0);
    ley_bot_await(b, LEY_MSG_CHARACTER_LIST, 0);

    ley_bot_read_all(b);
    ley_bot_enter(b);
    assert_int_equal(ley_bot_await(b, LEY_MSG_PLAYER_CREATE, 0)->guid, b->guid);
    const ley_msg_object *self = &ley_bot_await(b, LEY_MSG_OBJECT_CREATE, b->guid)->object;
    assert_int_equal(self->physics.state, 0x404410);
    assert_int_equal(self->physics.stamps.instance, 2);
    assert_near(ley_position_distance(self->physics.position, b->position), 0, 0.1);
    assert_true(self->appearance.subpalette_count >= 3);

    const ley_message *description = ley_bot_await(b, LEY_MSG_PLAYER_DESCRIPTION, 0);
    assert_int_equal(description->recipient, b->guid);
    assert_int_equal(description->player.attributes[LEY_ATTRIBUTE_QUICKNESS - 1].base, 95);
    assert_int_equal(description->player.vitals[LEY_VITAL_STAMINA].current, 60);
    ley_bot_send(b, (ley_message){.kind = LEY_MSG_LOGIN_COMPLETE});
    assert_int_equal(ley_bot_await(b, LEY_MSG_STATE, b->guid)->state.state, 0x400408);
}

static void a_silent_client_is_dropped_after_a_minute(UNUSED void **state)
{
    bot *watcher = ley_bot_play("Jon"), *lost = ley_bot_play("Kit");
    lost->silent = true;
    ley_bots_run(55);
    assert_int_equal(ley_bot_unread(watcher, LEY_MSG_OBJECT_DELETE, lost->guid), 0);
    ley_bot_await(watcher, LEY_MSG_OBJECT_DELETE, lost->guid);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOT_TEST(a_wrong_password_is_refused),
        BOT_TEST(an_account_in_use_loses_both_sessions),
        BOT_TEST(a_full_server_has_room_once_someone_leaves),
        BOT_TEST(other_dats_are_turned_away),
        BOT_TEST(creation_checks_the_name_and_the_credits),
        BOT_TEST(looks_that_are_not_offered_are_refused),
        BOT_TEST(a_character_comes_back_hidden_where_it_left),
        BOT_TEST(a_silent_client_is_dropped_after_a_minute),
    };
    return cmocka_run_group_tests(tests, ley_venue_build, ley_venue_demolish);
}
