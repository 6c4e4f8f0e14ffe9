#include <leyline/codec.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "numbers are copied as they lie");

void ley_codec_fail(ley_codec *c, const char *field, const char *problem)
{
    if (ley_codec_ok(c)) {
        c->problem = problem;
        c->bad_field = field;
        c->limit = 0;
    }
}

bool ley_codec_finish(const ley_codec *c, ley_error *error)
{
    if (c->problem && c->bad_field)
        return ley_fail(error, "%s at byte %zu (%s)", c->problem, c->at, c->bad_field);
    if (c->problem)
        return ley_fail(error, "%s at byte %zu", c->problem, c->at);
    if (ley_reading(c) && ley_codec_left(c))
        return ley_fail(error, "%zu of %zu bytes left over", ley_codec_left(c), c->in.size);
    return true;
}

void ley_codec_visit(ley_codec *c, ley_field field)
{
    if (c->visitor && field.name && ley_codec_ok(c))
        c->visitor->field(c->visitor->context, &field);
}

/* Reading: steps over `size` bytes and returns them, or fails and returns NULL. */
static inline const uint8_t *take(ley_codec *c, const char *name, size_t size)
{
    if (size > ley_codec_left(c))
        ley_codec_fail(c, name, "the data ends too soon");
    if (!ley_codec_ok(c) || !size)
        return NULL;
    c->at += size;
    return c->in.data + c->at - size;
}

static void put(ley_codec *c, const void *data, size_t size)
{
    ley_buffer_append(c->out, data, size);
    c->at += size;
}

static void pass_slowly(ley_codec *c, const char *name, void *value, size_t size)
{
    if (!ley_reading(c)) {
        put(c, value, size);
        return;
    }
    const uint8_t *source = take(c, name, size);
    if (source)
        memcpy(value, source, size);
    else
        memset(value, 0, size);
}

/* Bytes that no visitor is shown. */
static inline void pass(ley_codec *c, const char *name, void *value, size_t size)
{
    if (!ley_codec_copy(c, value, size))
        pass_slowly(c, name, value, size);
}

void ley_codec_number(ley_codec *c, const char *name, void *value, size_t size, ley_field_kind kind)
{
    pass_slowly(c, name, value, size);
    if (!c->visitor)
        return;
    ley_field field = {kind, name, size, .bits = 0};
    memcpy(&field.bits, value, size);
    uint64_t sign = UINT64_C(1) << (8 * size - 1);
    if (kind == LEY_FIELD_SIGNED)
        field.bits = (field.bits ^ sign) - sign;
    else if (kind == LEY_FIELD_REAL && size == sizeof(float))
        field.real = *(float *)value;
    ley_codec_visit(c, field);
}

static void pass_floats(ley_codec *c, const char *name, float *const *parts, size_t count)
{
    if (name)
        ley_begin_list(c, name);
    for (size_t i = 0; i < count; i++)
        ley_f32(c, name, parts[i]);
    if (name)
        ley_end(c);
}

void ley_codec_vec3(ley_codec *c, const char *name, vec3s *value)
{
    pass_floats(c, name, (float *[]){&value->x, &value->y, &value->z}, 3);
}

void ley_codec_quat(ley_codec *c, const char *name, versors *value)
{
    pass_floats(c, name, (float *[]){&value->w, &value->x, &value->y, &value->z}, 4);
}

static inline ley_bytes pass_view(ley_codec *c, const char *name, ley_bytes view, size_t size)
{
    if (ley_reading(c)) {
        const uint8_t *source = take(c, name, size);
        return (ley_bytes){source, source ? size : 0};
    }
    if (view.size == size)
        put(c, view.data, size);
    else
        ley_codec_fail(c, name, "the value does not fit its field");
    return view;
}

void ley_blob(ley_codec *c, const char *name, ley_bytes *value, size_t size)
{
    ley_bytes view = pass_view(c, name, *value, size);
    if (ley_reading(c))
        *value = view;
    LEY_SHOW(c, LEY_FIELD_BYTES, name, .bytes = view);
}

void ley_chars(ley_codec *c, const char *name, ley_text *value, size_t size)
{
    ley_bytes view =
        pass_view(c, name, (ley_bytes){(const uint8_t *)value->bytes, value->size}, size);
    if (ley_reading(c))
        *value = (ley_text){(const char *)view.data, view.size};
    LEY_SHOW(c, LEY_FIELD_TEXT, name, .text = *value);
}

void ley_string(ley_codec *c, const char *name, ley_text *value)
{
    uint32_t size = (uint32_t)value->size;
    uint16_t short_size = size < UINT16_MAX ? (uint16_t)size : UINT16_MAX;
    pass(c, name, &short_size, sizeof short_size);
    if (short_size == UINT16_MAX)
        pass(c, name, &size, sizeof size);
    else
        size = short_size;
    ley_chars(c, name, value, size);
    ley_align(c);
}

void ley_codec_padding(ley_codec *c, size_t size)
{
    pass_slowly(c, "padding", &(uint32_t){0}, size);
}

void ley_packed_count(ley_codec *c, const char *name, uint32_t *value)
{
    uint32_t n = ley_reading(c) ? 0 : *value;
    if (n >> 30)
        ley_codec_fail(c, name, "the value does not fit its field");
    /* The top bits of the first byte give the width: 0 one byte, 10 two, 11 four. */
    uint8_t first = (uint8_t)(n < 0x80 ? n : n < 0x4000 ? 0x80 | n >> 8 : 0xC0 | n >> 24);
    uint8_t second = (uint8_t)(n < 0x4000 ? n : n >> 16);
    uint16_t low = (uint16_t)n;
    pass(c, name, &first, 1);
    n = first;
    if (first >= 0x80) {
        pass(c, name, &second, 1);
        n = (n & 0x3F) << 8 | second;
    }
    if (first >= 0xC0) {
        pass(c, name, &low, 2);
        n = n << 16 | low;
    }
    if (ley_reading(c))
        *value = n;
    LEY_SHOW(c, LEY_FIELD_UNSIGNED, name, 4, .bits = n);
}

void ley_codec_packed_id(ley_codec *c, const char *name, uint32_t *value, uint32_t base)
{
    uint32_t n = ley_reading(c) || !*value ? 0 : *value - base;
    if (n >> 30)
        ley_codec_fail(c, name, "the id is not of its field's type");
    uint16_t first = (uint16_t)(n < 0x8000 ? n : 0x8000 | n >> 16), low = (uint16_t)n;
    pass(c, name, &first, 2);
    n = first;
    if (first >= 0x8000) {
        pass(c, name, &low, 2);
        n = (n & 0x3FFF) << 16 | low;
    }
    if (ley_reading(c))
        *value = n ? base + n : 0;
    LEY_SHOW(c, LEY_FIELD_HEX, name, 4, .bits = *value);
}

/* Brackets are shown even after a failure, so that they always balance. */
void ley_codec_bracket(ley_codec *c, const char *name, ley_field_kind kind)
{
    if (c->visitor)
        c->visitor->field(c->visitor->context, &(ley_field){.kind = kind, .name = name});
}

void *ley_codec_room(ley_codec *c, const char *name, size_t count, size_t item_size)
{
    if (count > ley_codec_left(c))
        ley_codec_fail(c, name, "a list is longer than the data");
    return ley_codec_ok(c) ? ley_arena_alloc(c->arena, count, item_size) : NULL;
}
