/* Files built into the program by CMake's ley_embed. */
#pragma once

#include <leyline/memory.h>

typedef struct {
    const char *name;  /* without its folder; NULL ends a table */
    ley_bytes content; /* followed by a zero byte, so text can be used as a string */
} ley_embedded_file;

/* `data` is NULL if the table has no such file. */
ley_bytes ley_embedded_find(const ley_embedded_file *table, const char *name);
