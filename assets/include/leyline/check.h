/* Reads a folder of DAT files through, and says what is wrong with it. */
#pragma once

#include <leyline/error.h>
#include <stdint.h>

typedef struct {
    const char *folder;
    int threads;
    /* The whole motion command that the client takes a 16-bit number for. */
    uint32_t (*motion_command)(uint16_t number);
    /* Is told, on the caller's thread, how much is done, from 0 to 1. */
    void (*progress)(double done);
} ley_check_desc;

/* Prints a short report, which holds no path. False if a file or a record cannot be read; whatever
 * else it finds is only a warning. */
bool ley_check(const ley_check_desc *desc, FILE *report, ley_error *error);
