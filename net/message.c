#include "layouts.h"

#include <string.h>

typedef struct {
    ley_message_info info;
    void (*body)(ley_codec *c, ley_message *message);
    size_t extent; /* how much of a ley_message it takes, from the start */
} row;

static const row rows[LEY_MSG_KINDS] = {
#define ROW(kind, to, opcode, queue, name, member)                                                 \
    [LEY_MSG_##kind] = {{name, LEY_TO_##to, opcode, LEY_QUEUE_##queue},                            \
                        ley_##member##_body,                                                       \
                        offsetof(ley_message, member) + sizeof((ley_message *)0)->member},
    [LEY_MSG_UNKNOWN] = {.info.name = "Unknown"}, LEY_MESSAGES(ROW)};

const ley_message_info *ley_message_info_of(ley_message_kind kind)
{
    return &rows[kind].info;
}

/* The direction, whether there is an envelope, and an opcode's low bits tell all the kinds apart.
 * The compiler would object to two in one slot. */
enum { SLOT_BITS = 11 };
#define SLOT(direction, opcode)                                                                    \
    (((uint32_t)(direction) << 1 | ((opcode) > UINT16_MAX)) << SLOT_BITS |                         \
     (opcode) % (1u << SLOT_BITS))

#define KIND(kind, to, opcode, ...) [SLOT(LEY_TO_##to, opcode)] = LEY_MSG_##kind,
static const uint16_t kinds[4 << SLOT_BITS] = {LEY_MESSAGES(KIND)};

static ley_message_kind kind_of(ley_direction direction, uint32_t opcode)
{
    ley_message_kind kind = kinds[SLOT(direction, opcode)];
    return rows[kind].info.opcode == opcode ? kind : LEY_MSG_UNKNOWN;
}

/* The opcode, and for a game event or action the rest of its envelope. Returns it, or 0. */
static inline __attribute__((always_inline)) uint32_t opcode_layout(ley_codec *c, ley_message *m,
                                                                    uint32_t opcode)
{
    uint32_t outer = opcode > UINT16_MAX ? opcode >> 16 : opcode, inner = opcode & UINT16_MAX;
    ley_hex32(c, NULL, &outer);
    opcode = outer;
    bool is_event = opcode == LEY_EVENT(0) >> 16, is_wide = opcode > UINT16_MAX;
    if (is_event || opcode == LEY_ACTION(0) >> 16) {
        if (is_event)
            ley_hex32(c, "recipient", &m->recipient);
        ley_u32(c, "sequence", &m->sequence);
        ley_hex32(c, NULL, &inner);
        is_wide = inner > UINT16_MAX;
        opcode = opcode << 16 | inner;
    }
    if (is_wide)
        ley_codec_fail(c, NULL, "the opcode is wider than 16 bits");
    return ley_codec_ok(c) ? opcode : 0;
}

enum { USUAL_SIZE_LIMIT = 128 << 10 };

/* Whatever the game keeps or lays out comes from one message, so this bounds all of it. */
static size_t largest_size(ley_message_kind kind)
{
    switch (kind) {
    case LEY_MSG_DATA_RECORD:
        return SIZE_MAX; /* it has no lists, and the link bounds it */
    case LEY_MSG_DATA_BEGIN:
        return 4 << 20; /* every id in retail's files takes 3.4 MiB */
    case LEY_MSG_PLAYER_DESCRIPTION:
    case LEY_MSG_VENDOR:
    case LEY_MSG_BOOK:
        return 1 << 20;
    default:
        return USUAL_SIZE_LIMIT;
    }
}

static bool explain(const ley_codec *c, ley_message_kind kind, ley_error *error)
{
    ley_error cause;
    return ley_codec_finish(c, &cause) ||
           ley_fail(error, "%s message: %s", rows[kind].info.name, cause.message);
}

/* Most kinds fit in this much of a ley_message, which a few wide stores clear. Clearing all of it
 * would take longer than decoding them. An initialiser would clear only the union's first member.
 */
enum { USUAL_EXTENT = 144 };

/* In pieces, since for one long memset the compiler chooses an instruction that is slow to start.
 */
static void clear_usual_extent(ley_message *message)
{
    enum { PIECE = USUAL_EXTENT / 3 };
    uint8_t *bytes = (uint8_t *)message;
    memset(bytes, 0, PIECE);
    memset(bytes + PIECE, 0, PIECE);
    memset(bytes + USUAL_EXTENT - PIECE, 0, PIECE);
}

bool ley_message_visit(ley_bytes bytes, ley_direction direction, const ley_visitor *visitor,
                       ley_arena *arena, ley_message *message, ley_error *error)
{
    clear_usual_extent(message);
    ley_codec c = ley_reader(bytes, arena);
    if (visitor)
        ley_codec_watch(&c, visitor);
    uint32_t opcode = message->opcode = opcode_layout(&c, message, 0);
    ley_message_kind kind = message->kind = kind_of(direction, opcode);
    if (kind == LEY_MSG_UNKNOWN)
        return ley_codec_ok(&c) || explain(&c, kind, error);
    const row *known = &rows[kind];
    if (known->extent > USUAL_EXTENT)
        memset((uint8_t *)message + USUAL_EXTENT, 0, known->extent - USUAL_EXTENT);
    if (bytes.size > USUAL_SIZE_LIMIT && bytes.size > largest_size(kind))
        return ley_fail(error, "%s message: it has %zu bytes, and the limit is %zu",
                        known->info.name, bytes.size, largest_size(kind));
    known->body(&c, message);
    return (ley_codec_ok(&c) && !ley_codec_left(&c)) || explain(&c, kind, error);
}

bool ley_message_decode(ley_bytes bytes, ley_direction direction, ley_arena *arena,
                        ley_message *message, ley_error *error)
{
    return ley_message_visit(bytes, direction, NULL, arena, message, error);
}

bool ley_message_encode(const ley_message *message, ley_buffer *out, ley_error *error)
{
    if (message->kind == LEY_MSG_UNKNOWN)
        return ley_fail(error, "an unknown message cannot be encoded");
    size_t start = out->count;
    ley_message copy = *message;
    copy.opcode = rows[copy.kind].info.opcode;
    ley_codec c = ley_writer(out);
    opcode_layout(&c, &copy, copy.opcode);
    rows[copy.kind].body(&c, &copy);
    if (!ley_codec_ok(&c))
        out->count = start;
    return explain(&c, copy.kind, error);
}

void ley_none_body(ley_codec *c, ley_message *message)
{
    (void)c;
    (void)message;
}

void ley_guid_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "guid", &message->guid);
}

void ley_code_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "code", &message->code);
}

void ley_value_body(ley_codec *c, ley_message *message)
{
    ley_u32(c, "value", &message->value);
}

void ley_on_body(ley_codec *c, ley_message *message)
{
    ley_u32(c, "on", &message->on);
}
