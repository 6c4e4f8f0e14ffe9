#include "layout.h"

#include <math.h>

enum {
    MAX_LIST = 1 << 20, /* far above retail's; it bounds the memory that a lying count can claim */
    TABLE_BUCKETS = 32,
    PACKED_TABLE_BUCKETS = 1, /* an index into a list of primes */
};

void ley_dat_gather(ley_codec *c, uint32_t id)
{
    ley_ids *references = ((ley_record_codec *)c)->references;
    if (references && id)
        LEY_PUSH(references, id);
}

void ley_dat_packed_reference(ley_codec *c, const char *name, uint32_t *id, uint32_t type)
{
    ley_packed_id(c, name, id, type);
    ley_dat_refer(c, *id);
}

void ley_dat_double(ley_codec *c, const char *name, double *value)
{
    ley_f64(c, name, value);
    if (ley_reading(c) && !isfinite(*value))
        *value = 0;
}

void ley_dat_keep_finite(const ley_codec *c, float *values, size_t count)
{
    for (size_t i = 0; i < count && ley_reading(c); i++)
        if (!isfinite(values[i]))
            values[i] = 0;
}

void ley_dat_position(ley_codec *c, ley_position *position)
{
    ley_hex32(c, "cell", &position->cell);
    ley_dat_frame(c, &position->frame);
}

void ley_dat_sphere(ley_codec *c, ley_sphere *sphere)
{
    ley_dat_vec3(c, "center", &sphere->center);
    ley_dat_float(c, "radius", &sphere->radius);
}

void ley_dat_bool(ley_codec *c, const char *name, bool *value)
{
    uint32_t stored = *value;
    ley_u32(c, name, &stored);
    ley_dat_flag(c, value, stored, UINT32_MAX);
}

void ley_dat_narrow(ley_codec *c, const char *name, uint32_t *value, size_t size)
{
    uint32_t stored = ley_reading(c) ? 0 : *value;
    ley_codec_number(c, name, &stored, size, LEY_FIELD_UNSIGNED);
    if (ley_reading(c))
        *value = stored;
    else if (stored >> 8 * size)
        ley_codec_fail(c, name, "the value does not fit its field");
}

static void limit(ley_codec *c, const char *name, uint32_t count)
{
    if (count > MAX_LIST)
        ley_codec_fail(c, name, "a list is impossibly long");
}

void ley_dat_count(ley_codec *c, const char *name, uint32_t *count)
{
    ley_u32(c, name, count);
    limit(c, name, *count);
}

void ley_dat_packed_count(ley_codec *c, const char *name, uint32_t *count)
{
    ley_packed_count(c, name, count);
    limit(c, name, *count);
}

void ley_dat_table_count(ley_codec *c, const char *name, uint32_t *count)
{
    ley_dat_u16(c, name, count);
    ley_u16(c, NULL, &(uint16_t){TABLE_BUCKETS});
}

void ley_dat_packed_table_count(ley_codec *c, const char *name, uint32_t *count)
{
    ley_u8(c, NULL, &(uint8_t){PACKED_TABLE_BUCKETS});
    ley_dat_packed_count(c, name, count);
}

void ley_dat_blob(ley_codec *c, const char *name, ley_bytes *bytes, size_t size)
{
    ley_blob(c, name, bytes, size);
    if (ley_reading(c))
        bytes->data = ley_arena_copy(c->arena, bytes->data, bytes->size);
}

static void keep_text(const ley_codec *c, ley_text *text)
{
    if (ley_reading(c))
        text->bytes = ley_arena_copy(c->arena, text->bytes, text->size);
}

void ley_dat_string(ley_codec *c, const char *name, ley_text *text)
{
    ley_string(c, name, text);
    keep_text(c, text);
}

static ley_text swap_nibbles(ley_text text, ley_arena *arena)
{
    uint8_t *bytes = ley_arena_copy(arena, text.bytes, text.size);
    for (size_t i = 0; i < text.size; i++)
        bytes[i] = (uint8_t)(bytes[i] << 4 | bytes[i] >> 4);
    return (ley_text){(const char *)bytes, text.size};
}

void ley_dat_scrambled_string(ley_codec *c, const char *name, ley_text *text)
{
    ley_arena scratch = {0};
    ley_text stored = ley_reading(c) ? *text : swap_nibbles(*text, &scratch);
    ley_string(c, NULL, &stored);
    if (ley_reading(c))
        *text = swap_nibbles(stored, c->arena);
    LEY_SHOW(c, LEY_FIELD_TEXT, name, .text = *text);
    ley_arena_free(&scratch);
}

void ley_dat_packed_string(ley_codec *c, const char *name, ley_text *text)
{
    uint32_t size = (uint32_t)text->size;
    ley_packed_count(c, NULL, &size);
    ley_chars(c, name, text, size);
    keep_text(c, text);
}

void ley_dat_static_object(ley_codec *c, ley_static_object *object)
{
    ley_dat_reference(c, "model", &object->model);
    ley_dat_frame(c, &object->frame);
}

const void *ley_dat_find_key(const void *items, uint32_t count, size_t item_size, uint32_t key)
{
    for (uint32_t i = 0; i < count; i++) {
        const void *item = (const uint8_t *)items + i * item_size;
        if (*(const uint32_t *)item == key)
            return item;
    }
    return NULL;
}
