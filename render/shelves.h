/* Finds room for rectangles on a square, filling it in rows. All zero is empty. */
#pragma once

#include <stdbool.h>

typedef struct {
    int x, top, bottom; /* of the last row, which is still open */
    bool full;          /* something did not fit */
} ley_shelves;

static inline bool ley_shelves_take(ley_shelves *shelves, int side, int width, int height, int *x,
                                    int *y)
{
    if (shelves->x + width > side) {
        shelves->x = 0;
        shelves->top = shelves->bottom;
    }
    *x = shelves->x;
    *y = shelves->top;
    if (width > side || *y + height > side) {
        shelves->full = true;
        return false;
    }
    shelves->x += width;
    if (shelves->bottom < *y + height)
        shelves->bottom = *y + height;
    return true;
}
