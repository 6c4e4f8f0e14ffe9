/* A tab-separated table of right answers. A test takes each value out of a row by its column, and
 * the row must be used up before the next: so every column is checked, and an empty cell too. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { TSV_COLUMNS_MAX = 80 };

typedef struct {
    const char *title;
    char *rest; /* the lines not yet read */
    bool fills; /* taking stores a value, instead of comparing it */
    size_t columns, row;
    char *names[TSV_COLUMNS_MAX], *cells[TSV_COLUMNS_MAX];
} tsv;

/* Cuts up `text`, which may be NULL for a table with no rows. */
tsv ley_tsv_open(const char *title, char *text);
bool ley_tsv_next_row(tsv *t);
bool ley_tsv_has(const tsv *t, const char *column);
/* Takes a value for each letter of `types`, and a pointer for each: x a uint32_t in hex; u, h and b
 * a uint32_t, uint16_t and uint8_t in decimal; f a float; d a double. Bits must match exactly. */
void ley_tsv_take(tsv *t, const char *column, const char *types, ...);
/* Takes all that is in the cell. */
const char *ley_tsv_text(tsv *t, const char *column);
