/* Text on its way to the server and from it, and taking a typed line apart. */
#include "game_state.h"

#include <string.h>
#include <strings.h>

ley_text ley_wire_text(ley_game *game, const char *utf8)
{
    return ley_text_from_utf8(utf8, &game->scratch);
}

const char *ley_shown_text(ley_game *game, ley_text text)
{
    return ley_text_to_utf8(text, &game->scratch);
}

ley_text ley_text_clipped(ley_text text, size_t most)
{
    return (ley_text){text.bytes, text.size < most ? text.size : most};
}

bool ley_word_among(const char *word, const char *names)
{
    for (size_t length; (length = strcspn(names, " ")); names += length + (names[length] == ' '))
        if (strlen(word) == length && strncasecmp(word, names, length) == 0)
            return true;
    return false;
}

const char *ley_take_until(ley_game *game, const char **text, const char *separators)
{
    const char *start = *text + strspn(*text, " ");
    size_t length = strcspn(start, separators);
    *text = start + length + (start[length] != '\0');
    *text += strspn(*text, " ");
    while (length && start[length - 1] == ' ')
        length--;
    return ley_format(&game->scratch, "%.*s", (int)length, start);
}
