#include "duel.h"

#define FRAME (1.0 / 30)
#define HUMAN 0x02000001u

duel_bench duel;
static bool staged;
static ley_buffer next_message;
static uint16_t stamp;

// NOLINTBEGIN(bugprone-reserved-identifier)
LEY_WRAP(bool, ley_link_send, ley_link *link, const ley_message *message)
{
    if (!staged)
        return __real_ley_link_send(link, message);
    ley_buffer bytes = {0};
    ley_message copy;
    assert_true(ley_message_encode(message, &bytes, NULL));
    ley_bytes kept = {ley_arena_copy(&duel.table.arena, bytes.items, bytes.count), bytes.count};
    assert_true(ley_message_decode(kept, LEY_TO_SERVER, &duel.table.arena, &copy, NULL));
    LEY_PUSH(&duel.sent, copy);
    free(bytes.items);
    return true;
}

LEY_WRAP(bool, ley_link_next_message, ley_link *link, ley_bytes *message)
{
    if (!staged)
        return __real_ley_link_next_message(link, message);
    *message = ley_buffer_bytes(&next_message);
    next_message.count = 0;
    return message->size;
}
// NOLINTEND(bugprone-reserved-identifier)

int duel_open(UNUSED void **state)
{
    ley_table_open(&duel.table, (ley_server_desc){0}, 0);
    return 0;
}

int duel_close(UNUSED void **state)
{
    ley_table_close(&duel.table);
    free(duel.sent.items);
    free(next_message.items);
    duel = (duel_bench){0};
    next_message = (ley_buffer){0};
    return 0;
}

int duel_begin(UNUSED void **state)
{
    const ley_wire_weenie monster = {.flags = LEY_WEENIE_RADAR,
                                     .radar = 2,
                                     .item_type = LEY_ITEM_TYPE_CREATURE,
                                     .description = LEY_DESC_ATTACKABLE};
    duel.session = ley_table_join(&duel.table, ley_format(&duel.table.arena, "d%u", stamp), NULL);
    duel.game = ley_session_game(duel.session);
    duel.player = ley_table_status(duel.session).player;
    staged = true;
    stamp += 100; /* past any that the server has used */
    duel_hear((ley_message){.kind = LEY_MSG_PLAYER_DESCRIPTION}); /* every option is off */
    duel_place(RAT, "Rat", 0, 3, monster);
    duel_place(WOLF, "Wolf", 6, 0, monster);
    duel_place(BEAR, "Bear", 0, -9, monster);
    duel.sent.count = 0;
    return 0;
}

int duel_end(UNUSED void **state)
{
    assert_int_equal(ley_table_status(duel.session).bad_messages, 0);
    staged = false;
    ley_party_dismiss(duel.table.party, duel.session);
    return 0;
}

void duel_pass(double seconds)
{
    for (long frames = lround(seconds / FRAME); frames > 0; frames--)
        ley_party_step(duel.table.party, duel.table.now += FRAME);
}

void duel_hear(ley_message message)
{
    message.recipient = duel.player;
    assert_true(ley_message_encode(&message, &next_message, NULL));
    duel_pass(FRAME);
}

void duel_obey(ley_command command)
{
    ley_session_command(duel.session, command);
    duel_pass(FRAME);
}

void duel_motion(uint32_t guid, uint16_t style, uint32_t forward)
{
    ley_body_report body;
    assert_true(ley_body_inspect(ley_game_physics(duel.game), guid, &body));
    stamp++;
    ley_wire_state state = {LEY_WIRE_STYLE | LEY_WIRE_FORWARD, style, .forward = (uint16_t)forward};
    duel_hear((ley_message){LEY_MSG_MOTION, .motion = {guid, body.stamps.instance, stamp, stamp,
                                                       .movement = {.style = style, state}}});
}

void duel_stance(uint16_t style)
{
    duel_motion(duel.player, style, LEY_MOTION_READY);
}

static void create(uint32_t guid, const char *name, ley_wire_physics physics,
                   ley_wire_weenie weenie)
{
    weenie.name = ley_text_from_utf8(name, &duel.table.arena);
    duel_hear((ley_message){LEY_MSG_OBJECT_CREATE,
                            .object = {guid, .physics = physics, .weenie = weenie}});
}

void duel_place(uint32_t guid, const char *name, float east, float north, ley_wire_weenie weenie)
{
    ley_position at = ley_table_body(duel.session, duel.session).body;
    at.frame.origin = glms_vec3_add(at.frame.origin, LEY_VEC3(east, north, 0));
    assert_true(ley_position_settle_outdoors(&at));
    create(guid, name,
           (ley_wire_physics){LEY_HAS_POSITION | LEY_HAS_SETUP, .position = at, .setup = HUMAN},
           weenie);
}

void duel_give(uint32_t guid, const char *name, ley_wire_weenie weenie)
{
    ley_msg_item item = {guid, duel.player, .location = weenie.location};
    create(guid, name, (ley_wire_physics){0}, weenie);
    duel_hear(
        (ley_message){item.location ? LEY_MSG_ITEM_WIELDED : LEY_MSG_ITEM_CONTAINED, .item = item});
}

void duel_learn(uint32_t spell)
{
    duel_hear((ley_message){LEY_MSG_SPELL_LEARNED, .spell.id = (uint16_t)spell});
}

const ley_message *duel_sent(ley_message_kind kind)
{
    const ley_message *latest = NULL;
    LEY_EACH (message, &duel.sent)
        latest = message->kind == kind ? message : latest;
    return latest;
}

size_t duel_count(ley_message_kind kind)
{
    size_t count = 0;
    LEY_EACH (message, &duel.sent)
        count += message->kind == kind;
    return count;
}

const ley_chat_line *duel_last_line(void)
{
    return ley_game_chat_line(duel.game, ley_game_chat_count(duel.game) - 1);
}
