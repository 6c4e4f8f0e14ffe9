/* Reading and writing books. ACE reports success for a page that it would not change, so after each
 * change the book is read again, and shows only what the server has. */
#include "game_state.h"

enum { PAGE_LIMIT = 1024 };

static ley_page page_of(ley_game *game, const ley_wire_page *wire, ley_arena *arena)
{
    ley_text text = ley_text_clipped(wire->text, LEY_LONGEST_PASSAGE);
    return (ley_page){
        .author = ley_text_to_utf8(ley_text_clipped(wire->author_name, LEY_LONGEST_LABEL), arena),
        .text = wire->has_text ? ley_text_to_utf8(text, arena) : NULL,
        .writable = ley_game_owns(game, game->things.book.view.guid) &&
                    (wire->anyone_edits || wire->author == game->status.player),
    };
}

static void open_book(ley_game *game, const ley_msg_book *wire)
{
    ley_book_state *book = &game->things.book;
    size_t count = wire->count < PAGE_LIMIT ? wire->count : PAGE_LIMIT;
    ley_arena_reset(&book->arena);
    book->pages = LEY_ARENA_NEW(&book->arena, ley_page, count);
    book->view = (ley_book){wire->guid,  wire->max_pages, wire->max_characters,
                            book->pages, count,           book->view.revision + 1};
    for (size_t i = 0; i < count; i++)
        book->pages[i] = page_of(game, &wire->pages[i], &book->arena);
}

/* Only a page that has no text is filled in, which bounds the book's memory. */
static void fill_page(ley_game *game, const ley_msg_page *wire)
{
    ley_book_state *book = &game->things.book;
    size_t number = (size_t)wire->number;
    if (wire->guid != book->view.guid || number >= book->view.page_count ||
        book->pages[number].text || !wire->content.has_text)
        return;
    book->pages[number] = page_of(game, &wire->content, &book->arena);
    book->view.revision++;
}

void ley_book_hear(ley_game *game, const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_BOOK:
        open_book(game, &message->book);
        break;
    case LEY_MSG_BOOK_PAGE:
        fill_page(game, &message->page);
        break;
    case LEY_MSG_BOOK_PAGE_ADDED:
    case LEY_MSG_BOOK_PAGE_WRITTEN:
    case LEY_MSG_BOOK_PAGE_DELETED:
        if (!message->page.success)
            ley_errands_refuse(game, "The book could not be changed.");
        if (message->page.guid == game->things.book.view.guid && !game->watching)
            ley_errands_ask(game, &(ley_message){LEY_MSG_BOOK_READ, .guid = message->page.guid},
                            LEY_MSG_BOOK);
        break;
    default:
        break;
    }
}

void ley_book_close(ley_game *game)
{
    ley_book_state *book = &game->things.book;
    ley_arena_free(&book->arena);
    *book = (ley_book_state){.view.revision = book->view.revision};
}

void ley_do_close_book(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_book_close(game);
}

const ley_book *ley_game_book(const ley_game *game)
{
    return game->things.book.view.guid ? &game->things.book.view : NULL;
}

static void ask_of_page(ley_game *game, const ley_command *command, ley_message_kind kind,
                        ley_message_kind answer)
{
    const ley_book *book = &game->things.book.view;
    ley_msg_page page = {book->guid, (int32_t)command->place,
                         .content.text = ley_wire_text(game, command->text)};
    if (command->place >= book->page_count)
        ley_errands_refuse(game, book->guid ? "There is no such page." : "No book is open.");
    else if (kind != LEY_MSG_BOOK_READ_PAGE && !book->pages[command->place].writable)
        ley_errands_refuse(game, "That page is not yours to change.");
    else if (page.content.text.size > book->character_limit)
        ley_errands_refuse(game, "That is more than the page holds.");
    else
        ley_errands_ask(game, &(ley_message){kind, .page = page}, answer);
}

void ley_do_read_page(ley_game *game, const ley_command *command)
{
    ask_of_page(game, command, LEY_MSG_BOOK_READ_PAGE, LEY_MSG_BOOK_PAGE);
}

void ley_do_write_page(ley_game *game, const ley_command *command)
{
    ask_of_page(game, command, LEY_MSG_BOOK_WRITE_PAGE, LEY_MSG_BOOK_PAGE_WRITTEN);
}

void ley_do_delete_page(ley_game *game, const ley_command *command)
{
    ask_of_page(game, command, LEY_MSG_BOOK_DELETE_PAGE, LEY_MSG_BOOK_PAGE_DELETED);
}

void ley_do_add_page(ley_game *game, const ley_command *command)
{
    (void)command;
    const ley_book *book = &game->things.book.view;
    if (!ley_game_owns(game, book->guid))
        ley_errands_refuse(game, "Open a book that you carry.");
    else if (book->page_count >= book->page_limit)
        ley_errands_refuse(game, "The book is full.");
    else
        ley_errands_ask(game, &(ley_message){LEY_MSG_BOOK_ADD_PAGE, .guid = book->guid},
                        LEY_MSG_BOOK_PAGE_ADDED);
}
