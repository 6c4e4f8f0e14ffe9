/* Turbine chat was a service of its own, so it has its own envelope and its own strings. */
#include "layouts.h"

enum {
    WORD = sizeof(uint32_t),
    SPEAKER_SIZE = 3 * WORD, /* the guid, the result and the type, which follow the text */
    FIRST_ODD = 0x80,        /* of the bytes where Windows-1252 and Unicode differ */
};

static const uint16_t odd_units[] = {
    0x20AC, 0x0081, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008D, 0x017D, 0x008F, 0x0090, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0x009D, 0x017E, 0x0178};

static uint16_t unit_of(uint8_t byte)
{
    size_t odd = (size_t)byte - FIRST_ODD;
    return odd < LEY_COUNT(odd_units) ? odd_units[odd] : byte;
}

static char byte_of(uint16_t unit)
{
    if (unit_of((uint8_t)unit) == unit)
        return (char)unit;
    for (size_t odd = 0; odd < LEY_COUNT(odd_units); odd++)
        if (odd_units[odd] == unit)
            return (char)(FIRST_ODD + odd);
    return '?';
}

/* A packed count, and that many units of UTF-16. ACE keeps only the low byte of a long line's
 * count, so a string that is followed by a known `trailer` of bytes is measured by that instead. */
static void wide_string(ley_codec *c, const char *name, ley_text *text, size_t trailer)
{
    uint32_t count = (uint32_t)text->size;
    ley_packed_count(c, NULL, &count);
    if (ley_reading(c)) {
        if (trailer && ley_codec_left(c) >= trailer)
            count = (uint32_t)((ley_codec_left(c) - trailer) / sizeof(uint16_t));
        char *bytes = ley_codec_items(c, name, count, 1);
        for (size_t i = 0; i < count && ley_codec_ok(c); i++) {
            uint16_t unit = 0;
            ley_u16(c, NULL, &unit);
            bytes[i] = byte_of(unit);
        }
        if (ley_codec_ok(c))
            *text = (ley_text){bytes, count};
    } else {
        for (size_t i = 0; i < count; i++)
            ley_u16(c, NULL, &(uint16_t){unit_of((uint8_t)text->bytes[i])});
    }
    LEY_SHOW(c, LEY_FIELD_TEXT, name, .text = *text);
}

static void payload_layout(ley_codec *c, ley_msg_room_chat *m)
{
    if (m->form != LEY_ROOM_LINE) {
        ley_u32(c, "context", &m->context);
        ley_u32(c, NULL, &m->response_id);
        ley_u32(c, NULL, &m->method_id);
    }
    if (m->form == LEY_ROOM_RECEIPT) {
        ley_hex32(c, "result", &m->result);
        return;
    }
    ley_hex32(c, "room", &m->room);
    if (m->form == LEY_ROOM_LINE)
        wide_string(c, "speaker", &m->name, 0);
    wide_string(c, "text", &m->text, WORD + SPEAKER_SIZE);
    ley_u32(c, NULL, &(uint32_t){SPEAKER_SIZE});
    ley_hex32(c, "guid", &m->guid);
    ley_hex32(c, "result", &m->result);
    ley_u32(c, "type", &m->type);
}

static void fill_sizes(ley_msg_room_chat *m)
{
    ley_buffer payload = {0};
    ley_codec c = ley_writer(&payload);
    payload_layout(&c, m);
    m->payload_size = (uint32_t)payload.count;
    m->size = m->payload_size + (uint32_t)(sizeof m->form + sizeof m->dispatch + sizeof m->route +
                                           sizeof m->payload_size);
    free(payload.items);
}

void ley_room_chat_body(ley_codec *c, ley_message *message)
{
    ley_msg_room_chat *m = &message->room_chat;
    if (!ley_reading(c) && !m->size)
        fill_sizes(m); /* in the encoder's own copy */
    ley_u32(c, NULL, &m->size);
    ley_u32(c, "form", &m->form);
    ley_u32(c, "dispatch", &m->dispatch);
    for (size_t i = 0; i < LEY_COUNT(m->route); i++)
        ley_u32(c, NULL, &m->route[i]);
    ley_u32(c, NULL, &m->payload_size);
    payload_layout(c, m);
}

void ley_rooms_body(ley_codec *c, ley_message *message)
{
    uint32_t *ids = message->rooms.ids;
    ley_hex32(c, "allegiance", &ids[LEY_ROOM_ALLEGIANCE]);
    ley_hex32(c, "general", &ids[LEY_ROOM_GENERAL]);
    ley_hex32(c, "trade", &ids[LEY_ROOM_TRADE]);
    ley_hex32(c, "lfg", &ids[LEY_ROOM_LFG]);
    ley_hex32(c, "roleplay", &ids[LEY_ROOM_ROLEPLAY]);
    ley_hex32(c, "olthoi", &ids[LEY_ROOM_OLTHOI]);
    ley_hex32(c, "society", &ids[LEY_ROOM_SOCIETY]);
    ley_hex32(c, "celestial_hand", &ids[LEY_ROOM_CELESTIAL_HAND]);
    ley_hex32(c, "eldrytch_web", &ids[LEY_ROOM_ELDRYTCH_WEB]);
    ley_hex32(c, "radiant_blood", &ids[LEY_ROOM_RADIANT_BLOOD]);
}
