/* The log file, which a bug report can point to. Every run adds to the same one, so neither a
 * second copy nor the start after a crash loses anything. Nothing may log a password. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

typedef struct {
    ley_arena arena;
    const char *path; /* NULL, like `file`, if it cannot be written: a game goes on without */
    FILE *file;
} ley_logbook;

/* NULL if the user has no folder for it. */
const char *ley_logbook_path(ley_arena *arena);

/* Sends ley_log there, and notes the time, version and system. */
ley_logbook ley_logbook_open(const char *command);
void ley_logbook_close(ley_logbook *logbook);
