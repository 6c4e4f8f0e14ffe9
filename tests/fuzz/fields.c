/* The product's own layouts show where each field of a step lies, and its name suggests what could
 * be in it. What lies between fields is a count or a length. */
#include "fuzz.h"

#include "game_state.h"
#include "layouts.h"
#include "records/layout.h"

#include <float.h>
#include <string.h>

enum { ROOM_TO_GROW = 3000 }; /* bytes */

typedef struct {
    ley_field_kind kind; /* LEY_FIELD_END for a gap */
    const char *name;
    size_t at, size;
} field;

typedef struct {
    uint8_t kind;      /* of step */
    ley_buffer *bytes; /* with zeros after the step's own */
    ley_random *random;
    ley_record_codec reader;
    LEY_ARRAY(field) fields;
    size_t end; /* of the last field */
} sketch;

/* ---- Finding the fields ---- */

static void note_field(void *context, const ley_field *shown)
{
    sketch *s = context;
    size_t end = s->reader.codec.at, size = shown->size;
    if (shown->kind > LEY_FIELD_BYTES)
        return;
    if (shown->kind >= LEY_FIELD_TEXT)
        size = shown->kind == LEY_FIELD_TEXT ? shown->text.size : shown->bytes.size;
    size = size < end - s->end ? size : end - s->end; /* a packed number is narrower */
    if (end - size > s->end)
        LEY_PUSH(&s->fields, (field){LEY_FIELD_END, "", s->end, end - size - s->end});
    LEY_PUSH(&s->fields, (field){shown->kind, shown->name, end - size, size});
    s->end = end;
}

static void pass_message(sketch *s, ley_codec *c)
{
    static void (*const bodies[LEY_MSG_KINDS])(ley_codec *, ley_message *) = {
#define BODY(kind, to, opcode, queue, name, member) [LEY_MSG_##kind] = ley_##member##_body,
        LEY_MESSAGES(BODY)};
    enum { PLAIN_HEADER = 4, ACTION_HEADER = 12, EVENT_HEADER = 16 };
    ley_message found, blank;
    ley_direction direction = s->kind == STEP_HEAR ? LEY_TO_CLIENT : LEY_TO_SERVER;
    ley_message_decode((ley_bytes){c->in.data, EVENT_HEADER}, direction, c->arena, &found, NULL);
    memset(&blank, 0, sizeof blank);
    blank.kind = found.kind;
    c->at = s->end = found.opcode <= UINT16_MAX   ? PLAIN_HEADER
                     : direction == LEY_TO_SERVER ? ACTION_HEADER
                                                  : EVENT_HEADER;
    if (found.kind != LEY_MSG_UNKNOWN)
        bodies[found.kind](c, &blank);
}

static void pass_record(sketch *s, ley_codec *c)
{
    uint32_t id;
    ley_dat_kind file = c->in.data[0] % LEY_DAT_HIGHRES;
    memcpy(&id, c->in.data + 1, sizeof id);
    /* Its alignment counts from after the step's header. */
    c->in = bytes_from(c->in, RECORD_STEP_HEADER);
    ley_record_read(&s->reader, file, id, NULL);
    LEY_EACH (each, &s->fields)
        each->at += RECORD_STEP_HEADER;
    c->at += RECORD_STEP_HEADER;
    s->end += RECORD_STEP_HEADER;
}

/* False if it does not decode, even with bytes left over. */
static bool survey(sketch *s)
{
    ley_arena arena = {0};
    ley_visitor visitor = {note_field, s};
    ley_codec *c = &s->reader.codec;
    *c = ley_reader(ley_buffer_bytes(s->bytes), &arena);
    ley_codec_watch(c, &visitor);
    s->fields.count = s->end = 0;
    if (s->kind == STEP_RECORD) {
        pass_record(s, c);
    } else if (s->kind == STEP_COMMAND) {
        ley_fuzz_command_layout(c, &(ley_command){0});
        if (s->fields.count) /* its name, which is not to change */
            s->fields.items[0] = s->fields.items[1 % s->fields.count];
    } else {
        pass_message(s, c);
    }
    if (c->at > s->end)
        LEY_PUSH(&s->fields, (field){LEY_FIELD_END, "", s->end, c->at - s->end});
    ley_arena_free(&arena);
    c->arena = NULL;
    c->visitor = NULL;
    return ley_codec_ok(c);
}

/* ---- Values ---- */

uint32_t ley_fuzz_odd_number(ley_random *random)
{
    static const uint32_t edges[] = {0,       0x80,     0x100,      0x8000,
                                     0x10000, 1u << 24, 0x80000000, 1000000000};
    if (one_in(random, 3))
        return ley_random_u32(random) >> below(random, 32);
    return PICK(random, edges) + below(random, 3) - 1;
}

double ley_fuzz_odd_real(ley_random *random)
{
    static const double odd[] = {0,   1,   1e-44, 1e-20, 1e-6, 0.01, 24,      192,      999,
                                 1e4, 1e6, 1e9,   1e12,  1e19, 1e30, FLT_MAX, INFINITY, NAN};
    return PICK(random, odd) * (one_in(random, 3) ? -1 : 1);
}

static bool is_one_of(const char *name, const char *names)
{
    size_t length = strlen(name);
    for (const char *at = names; length && (at = strstr(at, name)); at++)
        if ((at == names || at[-1] == ' ') && (!at[length] || at[length] == ' '))
            return true;
    return false;
}

static uint64_t usual_bits(const field *f, ley_random *random)
{
    static const uint64_t files[] = {LEY_WIRE_DAT_PORTAL, LEY_WIRE_DAT_CELL, LEY_WIRE_DAT_LANGUAGE};
    static const struct {
        const char *names;
        uint32_t first, count;
    } ranges[] = {
        {"cell to_cell", 0xA9B4001A, 1},
        {"setup", LEY_ID_SETUP + 1, 32},
        {"motion_table", LEY_ID_MOTION_TABLE + 1, 6},
        {"sound_table", LEY_ID_SOUND_TABLE + 1, 3},
        {"script_table", LEY_ID_SCRIPT_TABLE + 4, 1},
        {"script", LEY_ID_PHYSICS_SCRIPT + 1, 24},
        {"code", 0x400, 0x180},
    };
    for (size_t i = 0; i < LEY_COUNT(ranges); i++)
        if (is_one_of(f->name, ranges[i].names))
            return ranges[i].first + below(random, ranges[i].count);
    if (strcmp(f->name, "file") == 0)
        return PICK(random, files);
    if (strstr(f->name, "flags") || strstr(f->name, "options"))
        return ley_random_u32(random) >> (one_in(random, 4) ? 29 : 0);
    if (is_one_of(f->name, "state location valid_locations channel damage_type stat_type usable "
                           "item_types item_type target_type conditions priority ui_effects"))
        return one_in(random, 2) ? 1u << below(random, 32) : ley_random_u32(random);
    if (one_in(random, 3))
        return PLAYER + (one_in(random, 2) ? 0 : below(random, STRANGER - PLAYER + 1));
    return one_in(random, 8) ? 0 : MONSTER + below(random, NOBODY - MONSTER + 1);
}

static uint64_t usual_number(const field *f, ley_random *random)
{
    static const uint32_t limits[] = {2, 4, 4, 10, 10, 60, 60, 400, 400, 100000};
    if (f->kind == LEY_FIELD_END)
        return below(random, one_in(random, 8) ? 40 : 4);
    if (f->kind == LEY_FIELD_HEX && f->size > 2)
        return usual_bits(f, random);
    if (is_one_of(f->name, "instance_stamp parent_instance_stamp teleport_stamp force_stamp"))
        return one_in(random, 8);
    if (strstr(f->name, "flags"))
        return ley_random_u32(random);
    if (strcmp(f->name, "style") == 0)
        return (LEY_STYLE_HAND_COMBAT & 0xFF) + below(random, 14);
    return below(random, PICK(random, limits));
}

/* `nth` counts the numbers of a vector. */
static double usual_real(const field *f, size_t nth, ley_random *random)
{
    static const float scales[] = {1, 1, 1, 4, 360};
    vec3s start = ley_fuzz_place(0).frame.origin;
    if (strstr(f->name, "xyz") && !strstr(f->name, "quat"))
        return start.raw[nth % 3] + ley_random_between(random, nth % 3 == 2 ? 0 : -6, 6);
    if (strstr(f->name, "quat"))
        return nth == 0;
    return ley_random_between(random, 0, PICK(random, scales));
}

static const char *some_slash(ley_random *random)
{
    const char *picked = "";
    size_t seen = 0;
    for (const ley_family *const *family = ley_families; *family; family++)
        for (const ley_slash *slash = (*family)->slashes; slash && slash->names; slash++)
            if (one_in(random, ++seen))
                picked = slash->names;
    return picked;
}

static const char *some_text(const field *f, ley_random *random, ley_arena *arena)
{
    static const char *const words[] = {"Ann",
                                        "Bob",
                                        "+Bob",
                                        "Bob, hello",
                                        "wave",
                                        "*wave*",
                                        "add Bob",
                                        "remove Bob",
                                        "general",
                                        "fellow",
                                        "trade",
                                        "on",
                                        "off",
                                        "who",
                                        "clear",
                                        "set x",
                                        "info Bob",
                                        "7",
                                        "-account Bob",
                                        "%s%n",
                                        "../a",
                                        "a\nb\r\n",
                                        "\xE9\x81\xFF",
                                        " ",
                                        "<Tell:IIDString:1:Bob>Bob<\\Tell>",
                                        ""};
    const char *word = PICK(random, words), *slash = some_slash(random);
    if (strcmp(f->name, "typed") == 0 && !one_in(random, 3))
        return ley_format(arena, "/%.*s %s", (int)strcspn(slash, " "), slash, word);
    return one_in(random, 20) ? ley_format(arena, "%0*d", (int)below(random, 900), 0) : word;
}

static void set_number(sketch *s, size_t index, bool odd)
{
    const field *f = &s->fields.items[index];
    uint8_t *place = s->bytes->items + f->at;
    size_t nth = 0, size = f->size;
    while (nth < index && strcmp(f[-1 - (ptrdiff_t)nth].name, f->name) == 0)
        nth++;
    uint64_t bits = odd ? ley_fuzz_odd_number(s->random) : usual_number(f, s->random);
    if (odd && size == sizeof bits && one_in(s->random, 2))
        bits = (bits << 32) - one_in(s->random, 2);
    if (f->kind == LEY_FIELD_REAL) {
        double real = odd ? ley_fuzz_odd_real(s->random) : usual_real(f, nth, s->random);
        float narrow = (float)real;
        real *= odd && one_in(s->random, 8) ? 1e270 : 1;
        memcpy(&bits, size == sizeof real ? (void *)&real : &narrow, size);
    } else if (f->kind >= LEY_FIELD_TEXT && size) { /* one byte of it */
        place += f->kind == LEY_FIELD_END && !odd ? 0 : below(s->random, size);
        size = 1;
    }
    memcpy(place, &bits, size);
}

/* ---- Changes ---- */

/* An empty string, with only zeros after it. */
static void set_text(sketch *s, const field *f)
{
    ley_arena arena = {0};
    const char *text = some_text(f, s->random, &arena);
    uint16_t size = (uint16_t)strlen(text);
    if (f->at + size < s->bytes->count) {
        memcpy(s->bytes->items + f->at - sizeof size, &size, sizeof size);
        memcpy(s->bytes->items + f->at, text, size);
    }
    ley_arena_free(&arena);
}

/* Fills the fields from `index` on, one by one, since each may bring more. A value that stops the
 * step from decoding is taken back. */
static void fill(sketch *s, size_t index)
{
    enum { MOST_FIELDS = 300, UNDONE = 1024 /* bytes */ };
    uint8_t before[UNDONE];
    for (; index < s->fields.count && index < MOST_FIELDS; index++) {
        const field *f = &s->fields.items[index];
        size_t from = f->at < 2 ? 0 : f->at - 2, left = s->bytes->count - from;
        size_t size = left < UNDONE ? left : UNDONE;
        bool is_length = index + 1 < s->fields.count && f[1].kind == LEY_FIELD_TEXT &&
                         f->kind == LEY_FIELD_END && f->size <= 4;
        bool reshapes = f->kind != LEY_FIELD_REAL;
        if (is_length || f->size > UNDONE / 2)
            continue;
        memcpy(before, s->bytes->items + from, size);
        if (f->kind == LEY_FIELD_TEXT && !f->size)
            set_text(s, f);
        else
            set_number(s, index, f->kind != LEY_FIELD_END && one_in(s->random, 25));
        if (reshapes && !survey(s)) {
            memcpy(s->bytes->items + from, before, size);
            survey(s);
        }
    }
}

static void change_one(sketch *s)
{
    size_t index = below(s->random, s->fields.count);
    /* Real numbers do the most harm, and so get a second chance. */
    if (s->fields.items[index].kind != LEY_FIELD_REAL)
        index = below(s->random, s->fields.count);
    field f = s->fields.items[index];
    set_number(s, index, s->kind == STEP_RECORD ? !one_in(s->random, 4) : one_in(s->random, 2));
    if (survey(s))
        return;
    memset(s->bytes->items + f.at + f.size, 0, s->bytes->count - f.at - f.size);
    if (survey(s) && s->kind != STEP_RECORD)
        fill(s, index + 1);
}

static void reshape(uint8_t kind, ley_buffer *bytes, bool wholly, ley_random *random)
{
    sketch s = {kind, bytes, .random = random};
    size_t size = bytes->count;
    LEY_RESERVE(bytes, size + ROOM_TO_GROW);
    memset(bytes->items + size, 0, ROOM_TO_GROW);
    bytes->count += ROOM_TO_GROW;
    survey(&s);
    if (wholly)
        fill(&s, 0);
    else if (s.fields.count)
        change_one(&s);
    size_t used = s.reader.codec.at; /* some messages take whatever is left */
    bytes->count = ley_codec_ok(&s.reader.codec) && used < bytes->count ? used : size;
    free(s.fields.items);
}

bool ley_fuzz_change_field(uint8_t kind, ley_buffer *bytes, ley_random *random)
{
    if (kind != STEP_HEAR && kind != STEP_OVERHEAR && kind != STEP_COMMAND && kind != STEP_RECORD)
        return false;
    reshape(kind, bytes, false, random);
    return true;
}

/* Takes a blank step back off the end of the input, and puts it there filled. */
static void fill_step(ley_buffer *input, size_t at, ley_random *random)
{
    fuzz_step step;
    ley_buffer bytes = {0};
    ley_fuzz_next(&(ley_bytes){input->items + at, input->count - at}, &step);
    ley_buffer_append(&bytes, step.bytes.data, step.bytes.size);
    reshape(step.kind, &bytes, true, random);
    input->count = at;
    ley_fuzz_add(input, step.kind, ley_buffer_bytes(&bytes));
    free(bytes.items);
}

void ley_fuzz_invent_message(ley_buffer *input, ley_message_kind kind, ley_random *random)
{
    size_t at = input->count;
    ley_message blank;
    memset(&blank, 0, sizeof blank);
    blank.kind = kind;
    ley_fuzz_add_message(input, blank);
    fill_step(input, at, random);
}

void ley_fuzz_invent_command(ley_buffer *input, ley_command_kind kind, ley_random *random)
{
    size_t at = input->count;
    ley_fuzz_add_command(input, (ley_command){.kind = kind});
    fill_step(input, at, random);
}
