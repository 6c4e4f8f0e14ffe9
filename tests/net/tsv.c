#include "tsv.h"
#include "support.h"

#include <stdlib.h>
#include <string.h>

static size_t split_line(tsv *t, char **cells)
{
    size_t count = 0;
    for (char *line = strsep(&t->rest, "\n"); line && count < TSV_COLUMNS_MAX;)
        cells[count++] = strsep(&line, "\t");
    return count;
}

tsv ley_tsv_open(const char *title, char *text)
{
    tsv t = {.title = title, .rest = text};
    t.columns = split_line(&t, t.names);
    return t;
}

bool ley_tsv_next_row(tsv *t)
{
    for (size_t i = 0; t->row && i < t->columns; i++)
        if (*t->cells[i])
            fail_msg("%s, row %zu: %s still holds '%s'", t->title, t->row, t->names[i],
                     t->cells[i]);
    if (!t->rest || !*t->rest)
        return false;
    t->row++;
    assert_int_equal(split_line(t, t->cells), t->columns);
    return true;
}

static size_t index_of(const tsv *t, const char *column)
{
    size_t i = 0;
    while (i < t->columns && (*t->names[i] != *column || strcmp(t->names[i], column) != 0))
        i++;
    return i;
}

bool ley_tsv_has(const tsv *t, const char *column)
{
    return index_of(t, column) < t->columns;
}

static char **cell_of(tsv *t, const char *column)
{
    assert_true(ley_tsv_has(t, column));
    return &t->cells[index_of(t, column)];
}

void ley_tsv_take(tsv *t, const char *column, const char *types, ...)
{
    char **cell = cell_of(t, column), *end;
    va_list pointers;
    va_start(pointers, types);
    for (; *types; types++) {
        union {
            unsigned long whole;
            float single;
            double real;
        } tabled;
        if (*types == 'f')
            tabled.single = strtof(*cell, &end);
        else if (*types == 'd')
            tabled.real = strtod(*cell, &end);
        else
            tabled.whole = strtoul(*cell, &end, *types == 'x' ? 16 : 10);
        size_t size = *types == 'b' ? 1 : *types == 'h' ? 2 : *types == 'd' ? 8 : 4;
        void *ours = va_arg(pointers, void *);
        if (t->fills)
            memcpy(ours, &tabled, size);
        if (end == *cell || memcmp(ours, &tabled, size) != 0 ||
            (size < 4 && tabled.whole >> 8 * size))
            fail_msg("%s, row %zu: %s differs at '%s'", t->title, t->row, column, *cell);
        *cell = end + (*end == ',' || *end == ';');
    }
    va_end(pointers);
}

const char *ley_tsv_text(tsv *t, const char *column)
{
    char **cell = cell_of(t, column), *text = *cell;
    *cell += strlen(text);
    return text;
}
