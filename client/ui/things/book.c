/* An open book. What is written on a page is saved on turning it, or on closing the book. */
#include "things.h"

#include <leyline/book.h>

#include <stdio.h>

typedef struct {
    uint32_t book, page;
    uint32_t revision; /* of the book, when `text` was taken from it; 0 to take it again */
    size_t page_count;
    bool edited, fetching;
    char text[8192];
} book_state;

static void save(ley_desk *desk, void *state)
{
    book_state *reading = state;
    if (reading->edited)
        ley_desk_send(desk, (ley_command){LEY_COMMAND_WRITE_PAGE, .place = reading->page,
                                          .text = reading->text});
    reading->edited = false;
}

static bool overflows(ley_desk *desk, const book_state *reading)
{
    const ley_book *book = ley_game_book(desk->game);
    return book && reading->edited &&
           ley_text_from_utf8(reading->text, ley_gui_arena(desk->gui)).size > book->character_limit;
}

static bool cannot_save(ley_desk *desk, const book_state *reading)
{
    return overflows(desk, reading) || (reading->edited && ley_game_errands(desk->game).busy);
}

static void turn_to(ley_desk *desk, book_state *reading, size_t page)
{
    save(desk, reading);
    reading->page = (uint32_t)page;
    reading->revision = 0;
}

/* A page that has just been added is turned to. */
static void keep_up(ley_desk *desk, book_state *reading, const ley_book *book)
{
    if (reading->book != book->guid)
        *reading = (book_state){.book = book->guid, .page_count = book->page_count};
    if (book->page_count > reading->page_count || reading->page >= book->page_count)
        reading->page = book->page_count ? (uint32_t)book->page_count - 1 : 0;
    reading->page_count = book->page_count;
    if (!book->page_count)
        return;
    const char *text = book->pages[reading->page].text;
    if (reading->revision != book->revision && !reading->edited) {
        snprintf(reading->text, sizeof reading->text, "%s", text ? text : "");
        reading->revision = book->revision;
        reading->fetching = false;
    }
    if (!text && !reading->fetching && !ley_game_errands(desk->game).busy) {
        ley_desk_send(desk, (ley_command){LEY_COMMAND_READ_PAGE, .place = reading->page});
        reading->fetching = true;
    }
}

static void draw_turning(ley_desk *desk, book_state *reading, const ley_book *book)
{
    ley_gui *gui = desk->gui;
    bool held = cannot_save(desk, reading);
    const char *author = book->pages[reading->page].author;
    ley_gui_columns(gui, 40, 0, 40);
    if (ley_gui_button(gui, "Previous page", .symbol = "◀", .disabled = !reading->page || held))
        turn_to(desk, reading, reading->page - 1);
    ley_gui_label(gui,
                  ley_gui_format(gui, "Page %u of %zu%s%s", reading->page + 1, book->page_count,
                                 *author ? ", by " : "", author),
                  .align = LEY_CENTRE, .colour = LEY_INK_DIM, .height = LEY_ROW);
    if (ley_gui_button(gui, "Next page", .symbol = "▶",
                       .disabled = reading->page + 1 >= book->page_count || held))
        turn_to(desk, reading, reading->page + 1);
}

static void draw_tools(ley_desk *desk, book_state *reading, const ley_book *book, bool writable,
                       bool too_long)
{
    ley_gui *gui = desk->gui;
    bool busy = ley_game_errands(desk->game).busy;
    ley_gui_begin_side(gui, LEY_BOTTOM, LEY_ROW);
    ley_gui_columns(gui, 0, 0, 0);
    if (ley_gui_button(gui, "Add page",
                       .disabled = busy || reading->edited || book->page_count >= book->page_limit))
        ley_desk_send(desk, (ley_command){.kind = LEY_COMMAND_ADD_PAGE});
    if (ley_gui_button(gui, "Tear out", .disabled = busy || reading->edited || !writable))
        ley_desk_confirm(desk, "Tear this page out of the book?", "Tear it out",
                         (ley_command){LEY_COMMAND_DELETE_PAGE, .place = reading->page});
    if (ley_gui_button(gui, too_long ? "Too long" : "Save", .primary = true,
                       .disabled = busy || !reading->edited || too_long))
        save(desk, reading);
    ley_gui_end(gui);
}

static void draw_book(ley_desk *desk, void *state)
{
    book_state *reading = state;
    ley_gui *gui = desk->gui;
    const ley_book *book = ley_game_book(desk->game);
    keep_up(desk, reading, book);
    const ley_page *page = book->page_count ? &book->pages[reading->page] : NULL;
    bool writable = page && page->writable && page->text, too_long = overflows(desk, reading);
    if (writable || (ley_game_owns(desk->game, book->guid) && book->page_count < book->page_limit))
        draw_tools(desk, reading, book, writable, too_long);
    if (page)
        draw_turning(desk, reading, book);
    if (writable) {
        reading->edited |= ley_gui_field(gui, reading->text, sizeof reading->text, "Page",
                                         .lines = true, .height = LEY_REST, .hint = "Write here")
                               .changed;
        return;
    }
    ley_gui_begin_scroll(gui, "page", LEY_REST);
    if (page)
        ley_gui_paragraph(gui, page->text ? page->text : "…");
    else
        ley_gui_paragraph(gui, "It has no pages.", .colour = LEY_INK_DIM);
    ley_gui_end(gui);
}

static bool is_open(ley_desk *desk, void *state)
{
    if (!ley_game_book(desk->game))
        ((book_state *)state)->book = 0;
    return ley_game_book(desk->game);
}

static const char *book_title(ley_desk *desk, void *state)
{
    (void)state;
    return ley_thing_title(desk, ley_game_book(desk->game)->guid);
}

static void close_book(ley_desk *desk, void *state)
{
    ley_command close = {.kind = LEY_COMMAND_CLOSE_BOOK};
    if (cannot_save(desk, state)) {
        ley_desk_confirm(desk, "This page cannot be saved now. Close the book anyway?", "Close",
                         close);
        return;
    }
    save(desk, state);
    ley_desk_send(desk, close);
}

const ley_desk_window ley_book_window = {
    .gui = {"book", "Book", LEY_WINDOW_FRAMED, LEY_PLACE_CENTRE, 280, 220},
    .state_size = sizeof(book_state),
    .wanted = is_open,
    .draw = draw_book,
    .title = book_title,
    .closed = close_book,
};
