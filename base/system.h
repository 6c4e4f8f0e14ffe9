/* What os.c asks of os_posix.c or os_windows.c. Those that can fail set errno. */
#pragma once

#include <leyline/os.h>

/* The characters that part the names in a path. */
extern const char ley_system_separators[];

/* By ley_user_folder: an environment variable, and a path from the folder that it names. */
typedef struct {
    const char *variable, *path;
} ley_system_place;

extern const ley_system_place ley_system_places[];

/* "cannot VERB PATH: " and the meaning of errno. */
bool ley_system_fail(ley_error *error, const char *verb, const char *path);

/* Opens an empty file for writing. Returns its descriptor, or -1. */
int ley_system_create(const char *path, bool is_private);
/* Waits until what was written is on the disk. */
bool ley_system_sync(int descriptor);
bool ley_system_replace(const char *from, const char *to);
bool ley_system_make_folder(const char *path);
bool ley_system_has_ended(int process);

/* What a process calls its draft of `path`. */
char *ley_draft_name(const char *path, int process, ley_arena *arena);
