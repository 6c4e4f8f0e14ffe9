/* What tests need of the operating system, beyond os.h. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Makes a new, empty folder among the system's temporary files. `path` has room for any name. */
enum { LEY_TEMPORARY_SIZE = 1024 };
void ley_make_temporary(char path[LEY_TEMPORARY_SIZE]);

/* Whether nobody but the user, and the system itself, may open a file. */
bool ley_is_private(const char *path);
/* Bytes in use. */
size_t ley_heap_size(void);

/* Windows can do neither of these, so there they skip the case. */

/* Makes writing past this many bytes of any file fail, until it is called with 0. */
void ley_limit_files(size_t bytes);
/* Runs a function in a copy of this process, and returns the copy's exit status. */
int ley_run_in_copy(int (*function)(void));

#ifdef _WIN32 /* whose C library lacks them */
int setenv(const char *name, const char *value, int overwrite);
int unsetenv(const char *name);
char *strsep(char **rest, const char *marks);
void *memmem(const void *whole, size_t size, const void *part, size_t part_size);
#endif
