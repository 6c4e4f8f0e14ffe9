/* The sets of real messages in ../shared/real. */
#pragma once

#include <leyline/capture.h>

typedef struct {
    const char *folder;
    ley_arena arena;
    LEY_ARRAY(ley_captured) messages;
    uint32_t packets[2][LEY_CHECKSUM_VERDICTS]; /* of a capture, by ley_direction */
} real_set;

enum { REAL_SETS = 11, REAL_CAPTURES = 8 /* which come first */ };

/* Each is loaded once, and lasts as long as the program. */
real_set *ley_real_set(size_t index);
void ley_real_load_capture(real_set *set, const char *path);
/* A file of the set's as a string, or NULL if it has none of that name. */
char *ley_real_file(real_set *set, const char *name);
/* Fails the test unless the message decodes to its last byte. */
ley_message ley_real_decode(real_set *set, size_t index);
