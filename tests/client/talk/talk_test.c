#include "seat.h"

#include <leyline/lobby.h>
#include <leyline/preferences.h>

#include <string.h>

#define GROCER 0x7A9B4001u
#define BOB 0x50000002u

static int begin(UNUSED void **state)
{
    ley_puppet_open(&ann, ley_puppet_assets());
    take_seat();
    return 0;
}

static void type(const char *line)
{
    ann.sent.count = 0;
    OBEY(TYPE, .text = line);
}

static void told_by(uint32_t guid, ley_text name, ley_text text)
{
    HEAR(HEAR_TELL, .speech = {text, name, guid, .type = LEY_CHAT_TELL});
}

static void a_line_is_speech_or_our_command_or_the_servers(UNUSED void **state)
{
    type("  2 * 3 * 4, 100%s <b>é</b> ");
    assert_text(SENT(TALK)->text, "2 * 3 * 4, 100%s <b>é</b>");
    type("/TELL  Bob the Bold , well, hello");
    assert_text(SENT(TELL)->tell.name, "Bob the Bold");
    assert_text(SENT(TELL)->tell.text, "well, hello");
    type("@rt again");
    assert_text(SENT(TELL)->tell.name, "Bob the Bold");
    type("/acehelp pop");
    assert_text(SENT(TALK)->text, "@acehelp pop");

    type("/tell Bob a secret");
    assert_null(ley_puppet_sent(&ann, LEY_MSG_TALK));
    assert_contains(ley_puppet_said(&ann), "/tell NAME, TEXT");
}

static void a_selected_vendor_is_told_by_its_guid(UNUSED void **state)
{
    ley_position near = {0xA9B4001A, {LEY_VEC3(84, 39, 94), GLMS_QUAT_IDENTITY}};
    ley_puppet_hear(&ann, ley_puppet_object(GROCER, near,
                                            (ley_wire_weenie){.name = LEY_TEXT("Grocer"),
                                                              .description = LEY_DESC_VENDOR}));
    OBEY(SELECT, .guid = GROCER);
    ley_ui_rig_act(&rig, "tell_selected");
    ley_ui_rig_type(&rig, "apples?");
    ley_ui_rig_key(&rig, LEY_KEY_ENTER);
    assert_int_equal(SENT(TELL_OBJECT)->tell.guid, GROCER);
    assert_text(SENT(TELL_OBJECT)->tell.text, "apples?");

    told_by(GROCER, LEY_TEXT("Grocer"), LEY_TEXT("Plenty."));
    type("/r two, please");
    assert_int_equal(SENT(TELL_OBJECT)->tell.guid, GROCER);
}

static void a_later_tell_does_not_redirect_a_reply(UNUSED void **state)
{
    told_by(BOB, LEY_TEXT("Bob"), LEY_TEXT("Where is the key?"));
    ley_ui_rig_act(&rig, "reply");
    ley_ui_rig_type(&rig, "under the mat");
    told_by(BOB + 1, LEY_TEXT("Eve"), LEY_TEXT("Hello"));
    ley_ui_rig_key(&rig, LEY_KEY_ENTER);
    assert_text(SENT(TELL)->tell.name, "Bob");
    assert_text(SENT(TELL)->tell.text, "under the mat");
}

static void a_pose_is_struck_and_the_rest_is_said(UNUSED void **state)
{
    type("*WAVE* good day");
    assert_text(SENT(TALK)->text, "good day");
    assert_true(SENT(SOUL_EMOTE)->text.size);
    const ley_wire_keys *keys = &SENT(MOVE_TO_STATE)->move_to_state.keys;
    assert_int_equal(keys->action_count, 1);
    assert_int_equal(keys->actions[0].command, 0x87);
}

static void rooms_and_channels_read_alike(UNUSED void **state)
{
    type("/a anyone?");
    assert_contains(ley_puppet_said(&ann), "no Allegiance channel");
    HEAR(ROOMS, .rooms.ids = {[LEY_ROOM_ALLEGIANCE] = 0x80000007});
    type("/join allegiance");
    type("/a anyone?");
    assert_int_equal(SENT(ROOM_SAY)->room_chat.room, 0x80000007);
    HEAR(HEAR_ROOM, .room_chat = {LEY_ROOM_LINE, .type = LEY_ROOM_ALLEGIANCE,
                                  .name = LEY_TEXT("Bob"), .text = LEY_TEXT("me")});
    assert_string_equal(ley_puppet_said(&ann), "[Allegiance] Bob: me");

    type("/f ready");
    assert_int_equal(SENT(CHANNEL_SAY)->channel_chat.channel, 0x800);
    HEAR(HEAR_CHANNEL, .channel_chat = {0x800, .text = LEY_TEXT("ready")});
    assert_string_equal(ley_puppet_said(&ann), "[Fellowship] Ann: ready");
}

static void error_codes_become_sentences(UNUSED void **state)
{
    HEAR(WEENIE_ERROR, .weenie_error.code = 0x0402);
    assert_string_equal(ley_puppet_said(&ann), "Your spell fizzles.");
    HEAR(WEENIE_ERROR_TEXT, .weenie_error = {0x002B, LEY_TEXT("Zo\xEB %n $")});
    assert_string_equal(ley_puppet_said(&ann), "Zoë %n $ can carry no more.");
    HEAR(USE_DONE, .code = 0);
    assert_contains(ley_puppet_said(&ann), "carry");
    HEAR(USE_DONE, .code = 0x7777);
    assert_contains(ley_puppet_said(&ann), "0x7777");
}

static void questions_wait_in_turn_until_answered_or_withdrawn(UNUSED void **state)
{
    HEAR(CONFIRM_REQUEST,
         .confirmation = {LEY_CONFIRMATION_FELLOWSHIP, 4, .text = LEY_TEXT("Bob")});
    HEAR(CONFIRM_REQUEST,
         .confirmation = {LEY_CONFIRMATION_CRAFT, 5, .text = LEY_TEXT("Risk it?")});
    HEAR(POPUP_STRING, .text = LEY_TEXT("Welcome, %s."));
    assert_true(ley_ui_rig_reads(&rig, "Bob invites you"));
    ley_ui_rig_check(&rig, "question");
    HEAR(CONFIRM_DONE, .confirmation = {LEY_CONFIRMATION_FELLOWSHIP, .context = 4});
    ley_ui_rig_click(&rig, "Yes");
    const ley_msg_confirmation *answer = &SENT(CONFIRM)->confirmation;
    assert_true(answer->context == 5 && answer->accepted);
    ley_ui_rig_click(&rig, "OK");
    assert_null(ley_game_question(ann.game));
    assert_int_equal(COUNT(CONFIRM), 1);
}

static void text_shows_as_typed_under_its_tabs(UNUSED void **state)
{
    HEAR(SYSTEM_CHAT, .system_chat.text = LEY_TEXT("Welcome to the island.\n"));
    HEAR(HEAR_SPEECH, .speech = {LEY_TEXT("<Tell:IIDString:1:x>%s%n</b> caf\xE9"),
                                 LEY_TEXT("Zo\xEB"), BOB, .type = LEY_CHAT_SPEECH});
    told_by(
        BOB, LEY_TEXT("Bob"),
        LEY_TEXT(
            "A line that is long enough to need wrapping at the edge of the window, even twice."));
    HEAR(SYSTEM_CHAT, .system_chat = {LEY_TEXT("Reaver cuts you."), .type = LEY_CHAT_COMBAT_ENEMY});
    assert_true(ley_ui_rig_reads(&rig, "Zoë says, \"<Tell:IIDString:1:x>%s%n</b> café\""));
    ley_ui_rig_check(&rig, "chat");

    ley_ui_rig_click(&rig, "chat/Combat");
    assert_true(ley_ui_rig_reads(&rig, "Reaver") && !ley_ui_rig_reads(&rig, "Zoë"));
    ley_ui_rig_click(&rig, "chat/☰");
    ley_ui_rig_click(&rig, "chat/Speech");
    ley_ui_rig_check(&rig, "chat-filters");
    ley_ui_rig_click(&rig, "chat/☰");
    assert_true(ley_ui_rig_reads(&rig, "Zoë"));
}

static void up_recalls_what_was_typed(UNUSED void **state)
{
    for (const char **line = (const char *[]){"one", "two", NULL}; *line; line++) {
        ley_ui_rig_act(&rig, "talk");
        ley_ui_rig_type(&rig, *line);
        ley_ui_rig_key(&rig, LEY_KEY_ENTER);
    }
    ley_ui_rig_act(&rig, "talk");
    for (int i = 0; i < 3; i++)
        ley_ui_rig_key(&rig, LEY_KEY_UP);
    ley_ui_rig_key(&rig, LEY_KEY_ENTER);
    assert_int_equal(COUNT(TALK), 3);
    assert_text(SENT(TALK)->text, "one");
}

static void friends_follow_the_server(UNUSED void **state)
{
    ley_wire_friend two[] = {
        {BOB, .name = LEY_TEXT("+Bob")},
        {BOB + 1, true, .name = LEY_TEXT("Zo\xEB of the Very Long Family Name")}};
    HEAR(FRIENDS, .friends = {2, two, LEY_FRIENDS_ALL});
    two[0].is_online = true;
    HEAR(FRIENDS, .friends = {1, two, LEY_FRIENDS_CHANGED});
    ley_circle circle = ley_game_circle(ann.game);
    assert_true(circle.friend_count == 2 && circle.friends[0].online);
    ley_ui_rig_show(&rig, "friends");
    ley_ui_rig_check(&rig, "friends");

    type("/friends remove bob");
    assert_int_equal(SENT(REMOVE_FRIEND)->guid, BOB);
    assert_int_equal(ley_game_circle(ann.game).friend_count, 2);
    HEAR(FRIENDS, .friends = {1, two, LEY_FRIENDS_REMOVED});
    assert_int_equal(ley_game_circle(ann.game).friend_count, 1);
}

static void a_killers_death_is_heard_only_by_those_who_ask(UNUSED void **state)
{
    const ley_text news = LEY_TEXT("Bob has defeated Cy!\n[PKDe]");
    HEAR(SYSTEM_CHAT, .speech.text = news);
    assert_string_equal(ley_puppet_said(&ann), "");
    OBEY(SET_OPTION, .id = LEY_OPTION_HEAR_PK_DEATHS, .on = true);
    HEAR(SYSTEM_CHAT, .speech.text = news);
    assert_string_equal(ley_puppet_said(&ann), "Bob has defeated Cy!");
}

static void names_match_in_any_letter_case(UNUSED void **state)
{
    assert_true(ley_name_matches("+Éloïse", "éloÏSE"));
    assert_false(ley_name_matches("Éloïse", "Eloise"));
    assert_false(ley_name_matches("Ann", "Anna"));
    assert_false(ley_name_matches("Anna", "Ann"));
}

int main(void)
{
#define TEST(name) cmocka_unit_test_setup_teardown(name, begin, leave_seat)
    const struct CMUnitTest tests[] = {
        TEST(a_line_is_speech_or_our_command_or_the_servers),
        TEST(a_selected_vendor_is_told_by_its_guid),
        TEST(a_later_tell_does_not_redirect_a_reply),
        TEST(a_pose_is_struck_and_the_rest_is_said),
        TEST(rooms_and_channels_read_alike),
        TEST(error_codes_become_sentences),
        TEST(questions_wait_in_turn_until_answered_or_withdrawn),
        TEST(text_shows_as_typed_under_its_tabs),
        TEST(up_recalls_what_was_typed),
        TEST(friends_follow_the_server),
        TEST(a_killers_death_is_heard_only_by_those_who_ask),
        cmocka_unit_test(names_match_in_any_letter_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
