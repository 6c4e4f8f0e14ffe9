/* The game's files and messages hold Windows-1252; everything that we show or store is UTF-8. The
 * type tells them apart: ley_text is the game's bytes, and `char *` is UTF-8. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

#include <stdarg.h>

typedef struct {
    const char *bytes; /* not terminated */
    size_t size;
} ley_text;

/* For ASCII literals, which read the same in both encodings. */
#define LEY_TEXT(literal) ((ley_text){literal, sizeof(literal) - 1})

/* The five bytes that Windows-1252 leaves undefined are dropped. */
char *ley_text_to_utf8(ley_text text, ley_arena *arena);
/* A character that Windows-1252 lacks becomes a likeness or '?'. */
ley_text ley_text_from_utf8(const char *utf8, ley_arena *arena);

/* A copy in the arena; NULL for NULL. */
char *ley_keep(ley_arena *arena, const char *text);
/* printf into an arena. */
char *ley_format(ley_arena *arena, const char *format, ...) LEY_PRINTF(2);
char *ley_format_list(ley_arena *arena, const char *format, va_list arguments)
    __attribute__((format(LEY_FORMATS, 2, 0)));
