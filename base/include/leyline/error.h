/* Failures that a person will read, and the log. */
#pragma once

#include <stdbool.h>
#include <stdio.h>

/* To MinGW, "printf" means Microsoft's formats, though its own printf takes the standard's. */
#ifdef __MINGW_PRINTF_FORMAT
#define LEY_FORMATS __MINGW_PRINTF_FORMAT
#else
#define LEY_FORMATS printf
#endif
#define LEY_PRINTF(index) __attribute__((format(LEY_FORMATS, index, (index) + 1)))

/* One line of UTF-8 that names the cause and, where there is one, the remedy. */
typedef struct {
    char message[512];
} ley_error;

/* Fills `error`, which may be NULL or among the arguments. Returns false, for `return ley_fail()`.
 */
bool ley_fail(ley_error *error, const char *format, ...) LEY_PRINTF(2);

/* Chooses where ley_log writes; NULL, the default, is nowhere. Call before starting threads. */
void ley_log_to(FILE *file);

/* Writes one line about something that the program survived, until the log is full. */
void ley_log(const char *format, ...) LEY_PRINTF(1);
