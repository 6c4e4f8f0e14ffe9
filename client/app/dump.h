/* `leyline dump`: a packet capture as text. */
#pragma once

#include <leyline/capture.h>

/* One message as JSON, with no line break. */
char *ley_dump_line(const ley_captured *captured, ley_arena *arena);
/* Writes one line of JSON for each message. False if the file cannot be read to its end. */
bool ley_dump(const char *path, FILE *out, ley_error *error);
