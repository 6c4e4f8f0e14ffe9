#include "puppet.h"

#define HUMAN_SETUP 0x02000001u
#define HUMAN_MOTIONS 0x09000001u

ley_puppet ann;

static void take_sent(ley_puppet *p)
{
    ley_credentials credentials;
    for (ley_datagram out; ley_game_next_datagram(p->game, &out);) {
        if (p->server)
            ley_link_receive(p->server, out, p->now);
        else if (ley_link_read_login(out.bytes, &credentials))
            p->server = ley_link_accept((ley_link_offer){0}, p->now);
    }
    for (ley_bytes bytes; p->server && ley_link_next_message(p->server, &bytes);) {
        ley_message message;
        bytes.data = ley_arena_copy(&p->arena, bytes.data, bytes.size);
        assert_true(ley_message_decode(bytes, LEY_TO_SERVER, &p->arena, &message, NULL));
        LEY_PUSH(&p->sent, message);
    }
}

void ley_puppet_run(ley_puppet *p, double seconds)
{
    for (long frames = lround(seconds / LEY_PUPPET_FRAME); frames > 0; frames--) {
        p->now += LEY_PUPPET_FRAME;
        for (ley_datagram in; p->server && ley_link_next_datagram(p->server, p->now, &in);)
            ley_game_feed(p->game, &(ley_input){LEY_INPUT_DATAGRAM, p->now, .bytes = in.bytes});
        for (ley_input ground; ley_game_ready_ground(p->game, &ground);)
            ley_game_feed(p->game, &ground);
        ley_game_feed(p->game, &(ley_input){LEY_INPUT_FRAME, .now = p->now});
        take_sent(p);
    }
}

void ley_puppet_queue(ley_puppet *p, ley_message message)
{
    message.recipient = LEY_PUPPET_GUID;
    assert_true(ley_link_send(p->server, &message));
}

void ley_puppet_hear(ley_puppet *p, ley_message message)
{
    ley_puppet_queue(p, message);
    ley_puppet_run(p, 2 * LEY_PUPPET_FRAME);
}

void ley_puppet_obey(ley_puppet *p, ley_command command)
{
    ley_game_feed(p->game, &(ley_input){LEY_INPUT_COMMAND, .command = command});
    ley_puppet_run(p, LEY_PUPPET_FRAME);
}

void ley_puppet_motion(ley_puppet *p, uint32_t guid, uint16_t style, uint32_t forward)
{
    ley_wire_state state = {LEY_WIRE_STYLE | LEY_WIRE_FORWARD, style, .forward = (uint16_t)forward};
    p->stamp++;
    ley_puppet_hear(p,
                    (ley_message){LEY_MSG_MOTION, .motion = {guid, 0, p->stamp, p->stamp,
                                                             .movement = {.style = style, state}}});
}

ley_assets *ley_puppet_assets(void)
{
    static ley_assets *assets;
    if (!assets)
        assets = ley_assets_open(ley_table_world(), NULL);
    return assets;
}

void ley_puppet_connect(ley_puppet *p, ley_assets *assets)
{
    *p = (ley_puppet){assets, .grounds = ley_grounds_create(assets, 0)};
    p->game = ley_game_create(&(ley_game_desc){assets, p->grounds, .login = {"ann", "secret"}});
    ley_puppet_run(p, 4 * LEY_PUPPET_FRAME);
    ley_listed_character listed = {LEY_PUPPET_GUID, .name = LEY_TEXT(LEY_PUPPET_NAME)};
    ley_puppet_hear(
        p, (ley_message){LEY_MSG_CHARACTER_LIST, .character_list = {.count = 1,
                                                                    .characters = &listed,
                                                                    .slots = 11,
                                                                    .account = LEY_TEXT("ann")}});
}

ley_message ley_puppet_object(uint32_t guid, ley_position at, ley_wire_weenie weenie)
{
    ley_wire_physics physics = {LEY_HAS_POSITION | LEY_HAS_SETUP | LEY_HAS_MOTION_TABLE,
                                .state = LEY_STATE_GRAVITY, .position = at, .setup = HUMAN_SETUP,
                                .motion_table = HUMAN_MOTIONS};
    return (ley_message){LEY_MSG_OBJECT_CREATE,
                         .object = {guid, .physics = physics, .weenie = weenie}};
}

void ley_puppet_enter(ley_puppet *p, ley_position at)
{
    ley_wire_weenie self = {.name = LEY_TEXT(LEY_PUPPET_NAME),
                            .item_type = LEY_ITEM_TYPE_CREATURE,
                            .description = LEY_DESC_PLAYER};
    ley_puppet_hear(p, (ley_message){.kind = LEY_MSG_DATA_END});
    ley_puppet_hear(p, (ley_message){.kind = LEY_MSG_ENTER_WORLD_READY});
    ley_puppet_hear(p, (ley_message){LEY_MSG_PLAYER_CREATE, .guid = LEY_PUPPET_GUID});
    ley_puppet_hear(p, ley_puppet_object(LEY_PUPPET_GUID, at, self));
}

void ley_puppet_open(ley_puppet *p, ley_assets *assets)
{
    ley_puppet_connect(p, assets);
    ley_puppet_enter(p, LEY_PUPPET_START);
    ley_puppet_run(p, 0.5);
    assert_int_equal(ley_game_status_of(p->game).phase, LEY_PHASE_PLAYING);
    p->sent.count = 0;
}

void ley_puppet_close(ley_puppet *p)
{
    ley_game_destroy(p->game);
    ley_grounds_destroy(p->grounds);
    ley_link_destroy(p->server);
    free(p->sent.items);
    ley_arena_free(&p->arena);
}

int ley_ann_close(UNUSED void **state)
{
    ley_puppet_close(&ann);
    return 0;
}

const ley_message *ley_puppet_sent(const ley_puppet *p, ley_message_kind kind)
{
    for (size_t i = p->sent.count; i-- > 0;)
        if (p->sent.items[i].kind == kind)
            return &p->sent.items[i];
    return NULL;
}

const ley_message *ley_puppet_expect(const ley_puppet *p, ley_message_kind kind)
{
    const ley_message *message = ley_puppet_sent(p, kind);
    assert_non_null(message);
    return message;
}

size_t ley_puppet_count(const ley_puppet *p, ley_message_kind kind)
{
    size_t count = 0;
    LEY_EACH (message, &p->sent)
        count += message->kind == kind;
    return count;
}

const char *ley_puppet_said(const ley_puppet *p)
{
    const ley_chat_line *line = ley_game_chat_line(p->game, ley_game_chat_count(p->game) - 1);
    return line ? line->phrase : "";
}
