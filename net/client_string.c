/* The retail client sends Windows-1252, but ACE reads a string's length as a count of UTF-8
 * characters, and pads by that count. So we send what ACE reads, and read either. */
#include "layouts.h"

#include <string.h>

static bool is_continuation(uint8_t byte)
{
    return (byte & 0xC0) == 0x80;
}

/* How many bytes `count` characters of UTF-8 take. Just `count` if they are not UTF-8. */
static size_t utf8_size(const uint8_t *bytes, size_t available, size_t count)
{
    size_t at = 0;
    for (size_t i = 0; i < count; i++) {
        if (at == available || is_continuation(bytes[at]))
            return count;
        uint8_t lead = bytes[at++];
        for (int more = (lead >= 0xC0) + (lead >= 0xE0); more; more--)
            if (at == available || !is_continuation(bytes[at++]))
                return count;
    }
    return at;
}

static void read_characters(ley_codec *c, ley_text *text, uint16_t *count)
{
    ley_u16(c, NULL, count);
    if (!ley_codec_ok(c))
        return;
    ley_chars(c, NULL, text, utf8_size(c->in.data + c->at, ley_codec_left(c), *count));
    if (text->size > *count) {
        char *utf8 = LEY_ARENA_NEW(c->arena, char, text->size + 1);
        *text = ley_text_from_utf8(memcpy(utf8, text->bytes, text->size), c->arena);
    }
}

static void write_characters(ley_codec *c, const char *name, ley_text text, uint16_t *count)
{
    ley_arena arena = {0};
    const char *utf8 = ley_text_to_utf8(text, &arena);
    size_t size = 0, characters = 0;
    while (utf8[size])
        characters += !is_continuation((uint8_t)utf8[size++]);
    if (characters >= UINT16_MAX)
        ley_codec_fail(c, name, "the value does not fit its field");
    *count = (uint16_t)characters;
    ley_u16(c, NULL, count);
    ley_chars(c, NULL, &(ley_text){utf8, size}, size);
    ley_arena_free(&arena);
}

void ley_client_string(ley_codec *c, const char *name, ley_text *text)
{
    uint16_t count = 0;
    if (ley_reading(c))
        read_characters(c, text, &count);
    else
        write_characters(c, name, *text, &count);
    LEY_SHOW(c, LEY_FIELD_TEXT, name, .text = *text);
    for (size_t passed = sizeof count + count; passed % 4; passed++)
        ley_u8(c, NULL, &(uint8_t){0});
}
