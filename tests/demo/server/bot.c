#include "bot.h"

#include <string.h>

#define PATIENCE 40.0      /* seconds to wait for one message */
#define LONGEST_TEST 200.0 /* seconds, so that no loop in a test runs for ever */

static LEY_ARRAY(bot *) bots;
static double deadline;

int ley_bots_begin(UNUSED void **state)
{
    ley_venue_open((ley_server_desc){0});
    deadline = ley_venue.now + LONGEST_TEST;
    return 0;
}

static void exchange(bot *b)
{
    ley_address address;
    for (ley_datagram in = {0}; ley_socket_receive(b->udp, &address, &in.bytes);)
        ley_link_receive(b->link, in, ley_venue.now);
    for (ley_bytes bytes; ley_link_next_message(b->link, &bytes);) {
        bot_mail *mail = LEY_ARENA_NEW(&b->arena, bot_mail, 1);
        mail->bytes = (ley_bytes){ley_arena_copy(&b->arena, bytes.data, bytes.size), bytes.size};
        mail->time = ley_venue.now;
        ley_error error;
        if (!ley_message_decode(mail->bytes, LEY_TO_CLIENT, &b->arena, &mail->message, &error))
            fail_msg("%s", error.message);
        LEY_PUSH(&b->mail, mail);
    }
    for (ley_datagram out; ley_link_next_datagram(b->link, ley_venue.now, &out);) {
        address = (ley_address){LEY_HOST_LOOPBACK, (uint16_t)(ley_venue.port + out.second_port)};
        if (!b->silent)
            ley_socket_send(b->udp, address, out.bytes);
    }
}

int ley_bots_end(UNUSED void **state)
{
    LEY_EACH (b, &bots) {
        ley_link_close((*b)->link);
        exchange(*b);
        ley_link_destroy((*b)->link);
        ley_socket_close((*b)->udp);
        ley_arena_free(&(*b)->arena);
        free((*b)->mail.items);
        free(*b);
    }
    bots.count = 0;
    ley_venue_close();
    return 0;
}

static void step(void)
{
    assert_true(ley_venue.now < deadline);
    ley_venue_step();
    LEY_EACH (b, &bots)
        exchange(*b);
}

void ley_bots_run(double seconds)
{
    for (double end = ley_venue.now + seconds; ley_venue.now < end;)
        step();
}

bot *ley_bot_connect(const char *account, const char *password)
{
    bot *b = LEY_NEW(bot);
    b->account = account;
    b->udp = ley_socket_open((ley_address){.host = LEY_HOST_LOOPBACK}, NULL);
    assert_non_null(b->udp);
    ley_credentials credentials = {ley_text_from_utf8(account, &b->arena),
                                   ley_text_from_utf8(password, &b->arena)};
    b->link = ley_link_connect(credentials, ley_venue.now);
    LEY_PUSH(&bots, b);
    return b;
}

ley_link_end ley_bot_await_end(bot *b)
{
    double end = ley_venue.now + PATIENCE;
    while (ley_link_status_of(b->link).state != LEY_LINK_ENDED && ley_venue.now < end)
        step();
    return ley_link_status_of(b->link).end;
}

ley_message ley_bot_character_request(const bot *b, const char *name)
{
    static uint32_t skills[LEY_CREATION_SKILLS] = {
        [LEY_SKILL_ID_JUMP] = LEY_SKILL_TRAINED, [LEY_SKILL_ID_RUN] = LEY_SKILL_TRAINED};
    const ley_heritage *heritage = ley_assets_chargen(ley_venue.assets)->heritages;
    return (ley_message){LEY_MSG_CHARACTER_CREATE,
                         .character_create = {.account = {b->account, strlen(b->account)},
                                              .version = 1,
                                              .heritage = heritage->key,
                                              .gender = heritage->genders->key,
                                              .looks.headgear_style = UINT32_MAX,
                                              .strength = 50,
                                              .endurance = 60,
                                              .coordination = 40,
                                              .quickness = 95,
                                              .focus = 10,
                                              .self = 20,
                                              .skill_count = LEY_CREATION_SKILLS,
                                              .skills = skills,
                                              .name = {name, strlen(name)}}};
}

void ley_bot_enter(bot *b)
{
    ley_bot_send(b, (ley_message){.kind = LEY_MSG_ENTER_WORLD_REQUEST});
    ley_bot_await(b, LEY_MSG_ENTER_WORLD_READY, 0);
    ley_bot_send(b, (ley_message){LEY_MSG_ENTER_WORLD,
                                  .enter_world = {b->guid, {b->account, strlen(b->account)}}});
}

static void complete_login(bot *b)
{
    ley_bot_send(b, (ley_message){.kind = LEY_MSG_LOGIN_COMPLETE});
    ley_bot_await(b, LEY_MSG_STATE, b->guid);
}

bot *ley_bot_play(const char *name)
{
    bot *b = ley_bot_connect(name, "secret");
    b->account =
        ley_bot_text(b, ley_bot_await(b, LEY_MSG_CHARACTER_LIST, 0)->character_list.account);
    ley_bot_send(b, ley_bot_character_request(b, name));
    b->guid = ley_bot_await(b, LEY_MSG_CHARACTER_CREATED, 0)->character_created.character.guid;
    ley_bot_enter(b);
    b->position = ley_bot_await(b, LEY_MSG_OBJECT_CREATE, b->guid)->object.physics.position;
    complete_login(b);
    return b;
}

void ley_bot_send(bot *b, ley_message message)
{
    assert_true(ley_link_send(b->link, &message));
}

void ley_bot_say(bot *b, const char *format, ...)
{
    char line[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    ley_bot_send(b, (ley_message){LEY_MSG_TALK, .text = ley_text_from_utf8(line, &b->arena)});
}

void ley_bot_teleport(bot *b, ley_position position)
{
    vec3s p = position.frame.origin;
    versors q = position.frame.rotation;
    ley_bot_read_all(b);
    ley_bot_say(b, "@teleloc 0x%08X %f %f %f %f %f %f %f", position.cell, p.x, p.y, p.z, q.w, q.x,
                q.y, q.z);
    ley_bot_await(b, LEY_MSG_STATE, b->guid);
    ley_bots_run(1.5);
    complete_login(b);
    ley_bot_read_all(b);
    b->position = position;
}

void ley_bot_report(bot *b, ley_position position)
{
    b->position = position;
    ley_bot_send(b, (ley_message){LEY_MSG_AUTONOMOUS_POSITION,
                                  .report = {position, .contact = LEY_REPORT_ON_GROUND}});
}

/* Every message about an object begins with its guid, bar speech. */
static bool matches(const bot_mail *mail, ley_message_kind kind, uint32_t guid)
{
    const ley_message *m = &mail->message;
    uint32_t subject = kind == LEY_MSG_HEAR_SPEECH ? m->speech.guid : m->guid;
    return !mail->read && m->kind == kind && (!guid || subject == guid);
}

const ley_message *ley_bot_await(bot *b, ley_message_kind kind, uint32_t guid)
{
    double end = ley_venue.now + PATIENCE;
    size_t next = 0;
    while (next == b->mail.count || !matches(b->mail.items[next], kind, guid)) {
        if (ley_venue.now > end)
            fail_msg("%s got no %s about %08X", b->account, ley_message_info_of(kind)->name, guid);
        if (next < b->mail.count)
            next++;
        else
            step();
    }
    b->mail.items[next]->read = true;
    b->read_time = b->mail.items[next]->time;
    return &b->mail.items[next]->message;
}

const ley_msg_object *ley_bot_await_object(bot *b, const char *class_name)
{
    uint32_t class_id = ley_demo_class_named(ley_venue.plan, class_name)->id;
    const ley_msg_object *object;
    do
        object = &ley_bot_await(b, LEY_MSG_OBJECT_CREATE, 0)->object;
    while (object->weenie.class_id != class_id);
    return object;
}

void ley_bot_await_line(bot *b, const char *part)
{
    while (
        !strstr(ley_bot_text(b, ley_bot_await(b, LEY_MSG_SYSTEM_CHAT, 0)->system_chat.text), part))
        ;
}

size_t ley_bot_unread(const bot *b, ley_message_kind kind, uint32_t guid)
{
    size_t count = 0;
    LEY_EACH (mail, &b->mail)
        count += matches(*mail, kind, guid);
    return count;
}

void ley_bot_read_all(bot *b)
{
    LEY_EACH (mail, &b->mail)
        (*mail)->read = true;
}

const char *ley_bot_text(bot *b, ley_text text)
{
    return ley_text_to_utf8(text, &b->arena);
}

ley_position ley_beside(ley_position position, float east, float north, float up)
{
    position.frame.origin = glms_vec3_add(position.frame.origin, LEY_VEC3(east, north, up));
    assert_true(ley_position_settle_outdoors(&position));
    return position;
}
