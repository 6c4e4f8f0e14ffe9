/* `leyline dump`: a packet capture as text. */
#pragma once

#include <leyline/error.h>

/* Writes one line of JSON for each message. False if the file cannot be read to its end. */
bool ley_dump(const char *path, FILE *out, ley_error *error);
