/* Windows converts by way of UTF-16. */
#include <leyline/text.h>

#include <windows.h>

enum { GAME_CODE_PAGE = 1252, FIRST_CONTROL = 0x80, LAST_CONTROL = 0x9F };

/* The result is terminated. No character of either encoding grows more than fourfold. */
static ley_text convert(UINT to, UINT from, ley_text text, ley_arena *arena)
{
    int size = (int)text.size, kept = 0;
    wchar_t *wide = LEY_ARENA_NEW(arena, wchar_t, text.size + 1);
    int count = MultiByteToWideChar(from, 0, text.bytes, size, wide, size);
    /* The undefined bytes come as control characters. Half a surrogate pair makes one '?'. */
    for (int i = 0; i < count; i++)
        if ((wide[i] < FIRST_CONTROL || wide[i] > LAST_CONTROL) && !IS_LOW_SURROGATE(wide[i]))
            wide[kept++] = wide[i];
    char *result = ley_arena_alloc(arena, 1, text.size * 4 + 1);
    int length = WideCharToMultiByte(to, 0, wide, kept, result, size * 4, NULL, NULL);
    return (ley_text){result, (size_t)length};
}

char *ley_text_to_utf8(ley_text text, ley_arena *arena)
{
    return (char *)convert(CP_UTF8, GAME_CODE_PAGE, text, arena).bytes;
}

ley_text ley_text_from_utf8(const char *utf8, ley_arena *arena)
{
    return convert(GAME_CODE_PAGE, CP_UTF8, (ley_text){utf8, strlen(utf8)}, arena);
}
