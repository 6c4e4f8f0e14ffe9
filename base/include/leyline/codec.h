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
 * once. Numbers are little-endian. */
#pragma once

#include <leyline/error.h>
#include <leyline/position.h>
#include <leyline/text.h>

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
    const ley_visitor *visitor;
    const char *problem;   /* NULL until something fails */
    const char *bad_field; /* where it failed, if the field has a name */
} ley_codec;

static inline ley_codec ley_reader(ley_bytes in, ley_arena *arena)
{
    return (ley_codec){.in = in, .arena = arena};
}

static inline ley_codec ley_writer(ley_buffer *out)
{
    return (ley_codec){.out = out};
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
/* Shows the visitor a field that a layout worked out for itself. */
void ley_codec_show(ley_codec *c, ley_field field);

void ley_u8(ley_codec *c, const char *name, uint8_t *value);
void ley_u16(ley_codec *c, const char *name, uint16_t *value);
void ley_u32(ley_codec *c, const char *name, uint32_t *value);
void ley_u64(ley_codec *c, const char *name, uint64_t *value);
void ley_i16(ley_codec *c, const char *name, int16_t *value);
void ley_i32(ley_codec *c, const char *name, int32_t *value);
void ley_i64(ley_codec *c, const char *name, int64_t *value);
void ley_hex16(ley_codec *c, const char *name, uint16_t *value);
void ley_hex32(ley_codec *c, const char *name, uint32_t *value);
void ley_hex64(ley_codec *c, const char *name, uint64_t *value);
void ley_f32(ley_codec *c, const char *name, float *value);
void ley_f64(ley_codec *c, const char *name, double *value);
void ley_vec3(ley_codec *c, const char *name, vec3s *value);
/* Stored and shown as w, x, y, z. */
void ley_quat(ley_codec *c, const char *name, versors *value);
/* The fields "xyz" and "quat_wxyz"; for a position, "cell" before them. */
void ley_frame_layout(ley_codec *c, ley_frame *frame);
void ley_position_layout(ley_codec *c, ley_position *position);

/* Exactly `size` bytes, or characters. */
void ley_blob(ley_codec *c, const char *name, ley_bytes *value, size_t size);
void ley_chars(ley_codec *c, const char *name, ley_text *value, size_t size);
/* A 16-bit length (0xFFFF: a 32-bit one follows), the characters, and padding to 4. */
void ley_string(ley_codec *c, const char *name, ley_text *value);
/* Padding to a multiple of 4: skipped, or written as zeros. */
void ley_align(ley_codec *c);
/* A number of up to 30 bits in 1, 2 or 4 bytes. */
void ley_packed_count(ley_codec *c, const char *name, uint32_t *value);
/* A record id of the known type `base` (such as 0x06000000) in 2 or 4 bytes. */
void ley_packed_id(ley_codec *c, const char *name, uint32_t *value, uint32_t base);

/* Brackets that only a visitor notices. */
void ley_begin_group(ley_codec *c, const char *name);
void ley_begin_list(ley_codec *c, const char *name);
void ley_end(ley_codec *c);

/* Reading: room for `count` items, or NULL and a failed codec if the bytes left cannot hold that
 * many at one byte each. So a lying count costs no more memory than a true one could. */
void *ley_codec_items(ley_codec *c, const char *name, size_t count, size_t item_size);

/* The loop behind the two lists below: runs `statement` with `i_` at each index. */
#define LEY_LIST_DO(c, name, items, count, statement)                                              \
    do {                                                                                           \
        if (ley_reading(c))                                                                        \
            (items) = ley_codec_items(c, name, count, sizeof *(items));                            \
        ley_begin_list(c, name);                                                                   \
        for (size_t i_ = 0; i_ < (count) && ley_codec_ok(c); i_++) {                               \
            statement;                                                                             \
        }                                                                                          \
        ley_end(c);                                                                                \
    } while (0)

/* `count` structs, each passed by layout(c, &item). The count itself has been passed already. */
#define LEY_LIST(c, name, items, count, layout)                                                    \
    LEY_LIST_DO(c, name, items, count,                                                             \
                (ley_begin_group(c, name), layout(c, &(items)[i_]), ley_end(c)))
/* `count` plain values, each passed by a field function such as ley_hex32. */
#define LEY_VALUES(c, name, items, count, field)                                                   \
    LEY_LIST_DO(c, name, items, count, field(c, name, &(items)[i_]))
