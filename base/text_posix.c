#include <leyline/text.h>

#include <iconv.h>
#include <string.h>

static bool is_ascii(ley_text text)
{
    for (size_t i = 0; i < text.size; i++)
        if ((uint8_t)text.bytes[i] > INT8_MAX)
            return false;
    return true;
}

/* The result is terminated. No character of either encoding grows more than fourfold. */
static ley_text convert(const char *to, const char *from, ley_text text, ley_arena *arena)
{
    if (is_ascii(text)) { /* as nearly all is; opening a converter is slow, and allocates */
        char *copy = ley_arena_alloc(arena, 1, text.size + 1);
        return (ley_text){text.size ? memcpy(copy, text.bytes, text.size) : copy, text.size};
    }
    size_t room = text.size * 4;
    char *result = ley_arena_alloc(arena, 1, room + 1), *out = result, *in = (char *)text.bytes;
    iconv_t converter = iconv_open(to, from);
    iconv(converter, &in, &text.size, &out, &room);
    iconv_close(converter);
    return (ley_text){result, (size_t)(out - result)};
}

char *ley_text_to_utf8(ley_text text, ley_arena *arena)
{
    return (char *)convert("UTF-8//IGNORE", "WINDOWS-1252", text, arena).bytes;
}

ley_text ley_text_from_utf8(const char *utf8, ley_arena *arena)
{
    return convert("WINDOWS-1252//TRANSLIT//IGNORE", "UTF-8", (ley_text){utf8, strlen(utf8)},
                   arena);
}
