/* The book that the player has open. Its text is UTF-8, and valid until the next input. */
#pragma once

#include <leyline/object.h>

typedef struct {
    const char *author;
    const char *text; /* NULL until READ_PAGE has fetched it */
    bool writable;    /* by this player */
} ley_page;

typedef struct {
    uint32_t guid;
    uint32_t page_limit, character_limit; /* of the book, and of a page */
    const ley_page *pages;
    size_t page_count;
    uint32_t revision; /* changes whenever the server sends any of it */
} ley_book;

/* NULL if none is open. */
const ley_book *ley_game_book(const ley_game *game);
