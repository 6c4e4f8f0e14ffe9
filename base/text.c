#include <leyline/text.h>

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

char *ley_keep(ley_arena *arena, const char *text)
{
    return text ? ley_arena_copy(arena, text, strlen(text) + 1) : NULL;
}

char *ley_format_list(ley_arena *arena, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, measured) + 1;
    va_end(measured);
    char *text = ley_arena_alloc(arena, 1, size);
    vsnprintf(text, size, format, arguments);
    return text;
}

char *ley_format(ley_arena *arena, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = ley_format_list(arena, format, arguments);
    va_end(arguments);
    return text;
}
