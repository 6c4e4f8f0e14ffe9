/* What we need of the operating system, apart from sockets and windows. Paths are UTF-8. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

/* Maps a whole file, read-only, until ley_file_unmap. */
bool ley_file_map(const char *path, ley_bytes *file, ley_error *error);
void ley_file_unmap(ley_bytes file);
/* Replaces a file in one step: whatever happens, it is either the old one or the new one, whole. */
bool ley_file_save(const char *path, ley_bytes content, ley_error *error);
/* The same, and at no moment can anyone but the user read it. */
bool ley_file_save_private(const char *path, ley_bytes content, ley_error *error);

/* The same for a file too large to hold in memory. A failed write is reported on finishing. */
typedef struct ley_draft ley_draft;

ley_draft *ley_draft_open(const char *path, ley_error *error);
void ley_draft_write(ley_draft *draft, ley_bytes content);
/* Each ends the draft. */
bool ley_draft_finish(ley_draft *draft, ley_error *error);
void ley_draft_abandon(ley_draft *draft);
/* Clears away what killed processes left of their drafts for `path`, or if it ends in a slash for
 * any file in that folder. It reads the whole folder. The two ways to save do it themselves. */
void ley_drafts_clear(const char *path);

/* One spelling for all the ways to write an existing path, with forward slashes, or NULL. */
char *ley_path_resolve(const char *path, ley_arena *arena);
/* The path of the folder's entry called `name` in any letter case, or NULL. */
char *ley_file_find(const char *folder, const char *name, ley_arena *arena);
/* The names of the folders in a folder, hidden ones too, sorted and ending with NULL. */
const char **ley_folder_list(const char *folder, ley_arena *arena);
/* The same for its files. */
const char **ley_folder_files(const char *folder, ley_arena *arena);
/* Makes a folder and any missing above it. */
bool ley_folder_make(const char *path, ley_error *error);

/* Waits until no other process holds the folder, and holds it until it is released or we end.
 * NULL, which may be released too, if it cannot be opened. */
typedef struct ley_folder_lock ley_folder_lock;

ley_folder_lock *ley_folder_take(const char *path);
void ley_folder_release(ley_folder_lock *lock);

typedef enum {
    LEY_FOLDER_CACHE,
    LEY_FOLDER_LOGS,
    LEY_FOLDER_SETTINGS,
    LEY_FOLDER_DATA
} ley_user_folder;

/* Where the platform wants this kind of our files, made if missing. NULL on failure. */
char *ley_folder_for(ley_user_folder kind, ley_arena *arena, ley_error *error);

/* Seconds since some fixed moment; never goes back. */
double ley_clock_now(void);
void ley_clock_sleep(double seconds);
/* Seconds of processor time that the calling thread has had, and that all our threads have. */
double ley_clock_thread(void);
double ley_clock_process(void);

/* The bytes that malloc set aside for a block that it returned. */
size_t ley_allocation_size(void *memory);

/* A Windows program that has windows starts with no terminal; elsewhere these do nothing. Joining
 * sends standard output and error, unless redirected, to the one that started us. Leaving lets that
 * one close if nothing else is using it. */
void ley_terminal_join(void);
void ley_terminal_leave(void);
/* Shows a message in a box if standard error goes nowhere, and waits until it is dismissed. */
void ley_alert(const char *message);
