/* The titles that the character has earned. */
#include "game_state.h"

#include <string.h>

enum { MOST_TITLES = 2048 }; /* retail has about 900 */

const char *ley_title_name(const ley_game *game, uint32_t id, ley_arena *arena)
{
    const ley_text *words = ley_enum_words(ley_assets_title_names(game->assets),
                                           ley_assets_title_strings(game->assets), id);
    return words ? ley_text_to_utf8(*words, arena) : NULL;
}

static bool is_earned(const ley_title_book *book, uint32_t id)
{
    LEY_EACH (title, &book->earned)
        if (title->id == id)
            return true;
    return false;
}

static void earn(ley_game *game, uint32_t id)
{
    ley_title_book *book = &game->sheet.titles;
    game->effort += LEY_EFFORT_LIST;
    if (!id || book->earned.count >= MOST_TITLES || is_earned(book, id))
        return;
    const char *name = ley_title_name(game, id, &book->names);
    ley_title title = {id, name ? name : ley_format(&book->names, "Title %u", id)};
    LEY_PUSH(&book->earned, title);
    ley_title *at = &book->earned.items[book->earned.count - 1];
    for (; at > book->earned.items && strcmp(title.name, at[-1].name) < 0; at--)
        *at = at[-1];
    *at = title;
}

void ley_titles_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_TITLES) {
        ley_titles_clear(game);
        game->sheet.titles = (ley_title_book){.shown = message->titles.shown};
        for (uint32_t i = 0; i < message->titles.count; i++)
            earn(game, message->titles.ids[i]);
    } else if (message->kind == LEY_MSG_TITLE) {
        earn(game, message->title.id);
        if (message->title.is_shown)
            game->sheet.titles.shown = message->title.id;
    }
}

void ley_titles_clear(ley_game *game)
{
    free(game->sheet.titles.earned.items);
    ley_arena_free(&game->sheet.titles.names);
}

ley_titles ley_sheet_titles(const ley_game *game)
{
    const ley_title_book *book = &game->sheet.titles;
    return (ley_titles){book->earned.items, book->earned.count, book->shown};
}

void ley_do_set_title(ley_game *game, const ley_command *command)
{
    if (is_earned(&game->sheet.titles, command->id))
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_SET_TITLE, .value = command->id});
    else
        ley_chat_notice(game, "You have not earned that title.");
}
