/* One description of a byte layout that serves reading, writing and dumping.
 *
 * A layout is a function that names each field in wire order:
 *
 *     static void delete_layout(ley_codec *c, ley_delete *m)
 *     {
 *         ley_hex32(c, "guid", &m->guid);
 *         ley_u16(c, "instance", &m->instance);
 *         ley_align(c);
 *     }
 *
 * Reading fills the struct, which must start zeroed; writing never changes it. A codec remembers
 * its first failure and then reads zeros, so a layout runs straight through and its caller checks
 * once. Numbers are little-endian.
 *
 * Plain reading is inline, and costs one comparison a field. Writing, visiting and failing all fail
 * that comparison, and go the long way. */
#pragma once

#include <leyline/error.h>
#include <leyline/position.h>
#include <leyline/text.h>

#include <string.h>

typedef enum {
    LEY_FIELD_UNSIGNED, /* `bits` */
    LEY_FIELD_HEX,      /* `bits`, `size` bytes wide: an id or flags */
    LEY_FIELD_SIGNED,   /* `integer` */
    LEY_FIELD_REAL,     /* `real`, `size` bytes wide */
    LEY_FIELD_TEXT,     /* `text` */
    LEY_FIELD_BYTES,    /* `bytes` */
    LEY_FIELD_GROUP,    /* named fields follow, until the matching END */
    LEY_FIELD_LIST,     /* items follow, until the matching END; their names mean nothing */
    LEY_FIELD_END,
} ley_field_kind;

typedef struct {
    ley_field_kind kind;
    const char *name;
    size_t size;
    union {
        uint64_t bits;
        int64_t integer;
        double real;
        ley_text text;
        ley_bytes bytes;
    };
} ley_field;

/* Is shown every field as it passes, except those whose name is NULL. */
typedef struct {
    void (*field)(void *context, const ley_field *field);
    void *context;
} ley_visitor;

typedef struct {
    ley_bytes in;     /* reading: the source */
    ley_arena *arena; /* reading: holds lists. Text and blobs point into the source */
    ley_buffer *out;  /* writing: appended to */
    size_t at;        /* bytes passed so far; alignment counts from where the codec began */
    size_t limit;     /* plain reading: one more than the source's size. Otherwise 0 */
    const ley_visitor *visitor;
    const char *problem;   /* NULL until something fails */
    const char *bad_field; /* where it failed, if the field has a name */
} ley_codec;

static inline ley_codec ley_reader(ley_bytes in, ley_arena *arena)
{
    return (ley_codec){.in = in, .arena = arena, .limit = in.size + 1};
}

static inline ley_codec ley_writer(ley_buffer *out)
{
    return (ley_codec){.out = out};
}

static inline void ley_codec_watch(ley_codec *c, const ley_visitor *visitor)
{
    c->visitor = visitor;
    c->limit = 0;
}

static inline bool ley_reading(const ley_codec *c)
{
    return !c->out;
}

static inline bool ley_codec_ok(const ley_codec *c)
{
    return !c->problem;
}

/* Reading: the bytes not yet read. */
static inline size_t ley_codec_left(const ley_codec *c)
{
    return c->in.size - c->at;
}

/* Fails the codec, unless it has failed already. Both strings must outlive it. */
void ley_codec_fail(ley_codec *c, const char *field, const char *problem);
/* True if nothing failed and a reader used every byte. Otherwise `error` says what and where. */
bool ley_codec_finish(const ley_codec *c, ley_error *error);

/* Whether this is plain reading, with `size` bytes left. `size` is at most SIZE_MAX / 2. */
static inline bool ley_codec_has(const ley_codec *c, size_t size)
{
    return LEY_SHORT_WAY(c->at + size < c->limit);
}

/* The short way: if ley_codec_has them, reads `size` bytes as they lie. Otherwise does nothing. */
static inline bool ley_codec_copy(ley_codec *c, void *value, size_t size)
{
    if (!ley_codec_has(c, size))
        return false;
    size_t at = c->at;
    memcpy(value, c->in.data + at, size);
    c->at = at + size;
    return true;
}

/* The long ways that inline fields fall back on. */
void ley_codec_number(ley_codec *c, const char *name, void *value, size_t size,
                      ley_field_kind kind);
void ley_codec_vec3(ley_codec *c, const char *name, vec3s *value);
void ley_codec_quat(ley_codec *c, const char *name, versors *value);
void ley_codec_packed_id(ley_codec *c, const char *name, uint32_t *value, uint32_t base);
void ley_codec_padding(ley_codec *c, size_t size);
void ley_codec_bracket(ley_codec *c, const char *name, ley_field_kind kind);
void ley_codec_visit(ley_codec *c, ley_field field);
void *ley_codec_room(ley_codec *c, const char *name, size_t count, size_t item_size);

/* Shows the visitor a field that a layout worked out for itself, given as its members. */
#define LEY_SHOW(c, ...)                                                                           \
    (LEY_SHORT_WAY(!(c)->visitor) ? (void)0 : ley_codec_visit(c, (ley_field){__VA_ARGS__}))

/* Each is function(codec, name, &value). */
#define LEY_NUMBER_FIELD(function, type, kind)                                                     \
    static inline void function(ley_codec *c, const char *name, __typeof__(type) *value)           \
    {                                                                                              \
        if (!ley_codec_copy(c, value, sizeof *value))                                              \
            ley_codec_number(c, name, value, sizeof *value, kind);                                 \
    }
LEY_NUMBER_FIELD(ley_u8, uint8_t, LEY_FIELD_UNSIGNED)
LEY_NUMBER_FIELD(ley_u16, uint16_t, LEY_FIELD_UNSIGNED)
LEY_NUMBER_FIELD(ley_u32, uint32_t, LEY_FIELD_UNSIGNED)
LEY_NUMBER_FIELD(ley_u64, uint64_t, LEY_FIELD_UNSIGNED)
LEY_NUMBER_FIELD(ley_i16, int16_t, LEY_FIELD_SIGNED)
LEY_NUMBER_FIELD(ley_i32, int32_t, LEY_FIELD_SIGNED)
LEY_NUMBER_FIELD(ley_i64, int64_t, LEY_FIELD_SIGNED)
LEY_NUMBER_FIELD(ley_hex16, uint16_t, LEY_FIELD_HEX)
LEY_NUMBER_FIELD(ley_hex32, uint32_t, LEY_FIELD_HEX)
LEY_NUMBER_FIELD(ley_hex64, uint64_t, LEY_FIELD_HEX)
LEY_NUMBER_FIELD(ley_f32, float, LEY_FIELD_REAL)
LEY_NUMBER_FIELD(ley_f64, double, LEY_FIELD_REAL)
#undef LEY_NUMBER_FIELD

static inline void ley_vec3(ley_codec *c, const char *name, vec3s *value)
{
    if (!ley_codec_copy(c, value, sizeof *value))
        ley_codec_vec3(c, name, value);
}

/* Stored and shown as w, x, y, z. */
static inline void ley_quat(ley_codec *c, const char *name, versors *value)
{
    float parts[4];
    if (ley_codec_copy(c, parts, sizeof parts))
        *value = (versors){{parts[1], parts[2], parts[3], parts[0]}};
    else
        ley_codec_quat(c, name, value);
}

static inline void ley_frame_layout(ley_codec *c, ley_frame *frame)
{
    ley_vec3(c, "xyz", &frame->origin);
    ley_quat(c, "quat_wxyz", &frame->rotation);
}

static inline void ley_position_layout(ley_codec *c, ley_position *position)
{
    ley_hex32(c, "cell", &position->cell);
    ley_frame_layout(c, &position->frame);
}

/* Exactly `size` bytes, or characters. */
void ley_blob(ley_codec *c, const char *name, ley_bytes *value, size_t size);
void ley_chars(ley_codec *c, const char *name, ley_text *value, size_t size);
/* A 16-bit length (0xFFFF: a 32-bit one follows), the characters, and padding to 4. */
void ley_string(ley_codec *c, const char *name, ley_text *value);
/* A number of up to 30 bits in 1, 2 or 4 bytes. */
void ley_packed_count(ley_codec *c, const char *name, uint32_t *value);

/* A record id of the known type `base` (such as 0x06000000) in 2 bytes, or in 4 if the top bit of
 * those is set. "None" is 0 in memory and the bare type when stored. */
static inline void ley_packed_id(ley_codec *c, const char *name, uint32_t *value, uint32_t base)
{
    uint16_t n = UINT16_MAX;
    if (ley_codec_has(c, sizeof n))
        memcpy(&n, c->in.data + c->at, sizeof n);
    if (LEY_SHORT_WAY(n <= INT16_MAX)) {
        c->at += sizeof n;
        *value = n ? base + n : 0;
    } else {
        ley_codec_packed_id(c, name, value, base);
    }
}

/* Padding to a multiple of 4: skipped, or written as zeros. */
static inline void ley_align(ley_codec *c)
{
    size_t size = -c->at % 4;
    if (ley_codec_has(c, size))
        c->at += size;
    else
        ley_codec_padding(c, size);
}

/* Brackets that only a visitor notices. */
static inline void ley_begin_group(ley_codec *c, const char *name)
{
    if (!LEY_SHORT_WAY(!c->visitor))
        ley_codec_bracket(c, name, LEY_FIELD_GROUP);
}

static inline void ley_begin_list(ley_codec *c, const char *name)
{
    if (!LEY_SHORT_WAY(!c->visitor))
        ley_codec_bracket(c, name, LEY_FIELD_LIST);
}

static inline void ley_end(ley_codec *c)
{
    if (!LEY_SHORT_WAY(!c->visitor))
        ley_codec_bracket(c, NULL, LEY_FIELD_END);
}

/* Reading: room for `count` items, or NULL and a failed codec if the bytes left cannot hold that
 * many at one byte each. So a lying count costs no more memory than a true one could. */
static inline void *ley_codec_items(ley_codec *c, const char *name, size_t count, size_t item_size)
{
    return ley_codec_has(c, count) && count <= SIZE_MAX / 2
               ? ley_arena_alloc(c->arena, count, item_size)
               : ley_codec_room(c, name, count, item_size);
}

/* Runs `statement` with `i_` at each index of a list that has its room already. */
#define LEY_ITEMS_DO(c, name, count, statement)                                                    \
    do {                                                                                           \
        ley_begin_list(c, name);                                                                   \
        for (size_t i_ = 0; i_ < (count) && ley_codec_ok(c); i_++) {                               \
            statement;                                                                             \
        }                                                                                          \
        ley_end(c);                                                                                \
    } while (0)

/* The same, after making the room when reading. The count itself has been passed already. */
#define LEY_LIST_DO(c, name, items, count, statement)                                              \
    do {                                                                                           \
        if (ley_reading(c))                                                                        \
            (items) = ley_codec_items(c, name, count, sizeof *(items));                            \
        LEY_ITEMS_DO(c, name, count, statement);                                                   \
    } while (0)

/* `count` structs, each passed by layout(c, &item). */
#define LEY_LIST(c, name, items, count, layout)                                                    \
    LEY_LIST_DO(c, name, items, count,                                                             \
                (ley_begin_group(c, name), layout(c, &(items)[i_]), ley_end(c)))
/* `count` plain values, each passed by a field function such as ley_hex32. */
#define LEY_VALUES(c, name, items, count, field)                                                   \
    LEY_LIST_DO(c, name, items, count, field(c, name, &(items)[i_]))
