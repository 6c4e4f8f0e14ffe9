#include "decrees.h"
#include "game_state.h"

#include <string.h>

static const char *const usages[] = {
    [LEY_TAKES_NOTHING] = "",
    [LEY_TAKES_NAME] = " NAME",
    [LEY_TAKES_TEXT] = " TEXT",
    [LEY_TAKES_NAME_FLAGGED] = " NAME",
    [LEY_TAKES_LEVEL_NAME] = " 1|2|3 NAME",
    [LEY_TAKES_LEVEL_TEXT] = " 1|2|3 TEXT",
    [LEY_TAKES_NAME_REASON] = " NAME[, REASON]",
};

/* False if the arguments are not of the decree's shape. */
static bool compose(ley_game *game, const ley_decree *given, const char *rest, ley_message *message)
{
    *message = (ley_message){.kind = given->kind};
    uint32_t value = given->value;
    if (given->shape == LEY_TAKES_LEVEL_NAME || given->shape == LEY_TAKES_LEVEL_TEXT) {
        const char *level = ley_take_until(game, &rest, " ");
        if (!ley_word_among(level, "1 2 3"))
            return false;
        value = (uint32_t)(*level - '0');
    }
    ley_text said = ley_wire_text(
        game, ley_take_until(game, &rest, given->shape == LEY_TAKES_NAME_REASON ? "," : ""));
    if (given->shape == LEY_TAKES_NOTHING)
        message->value = value;
    else if (given->shape == LEY_TAKES_NAME || given->shape == LEY_TAKES_TEXT)
        message->text = said;
    else if (given->shape == LEY_TAKES_NAME_REASON)
        message->named_text =
            (ley_msg_named_text){said, ley_wire_text(game, *rest ? rest : "No reason given.")};
    else
        message->named = (ley_msg_named){said, value};
    if (given->shape == LEY_TAKES_NOTHING || !said.size)
        return given->shape == LEY_TAKES_NOTHING && !said.size;
    return given->shape != LEY_TAKES_NAME_FLAGGED || said.bytes[0] != '-'; /* a flag, and no name */
}

static bool try_decree(ley_game *game, const ley_decree *given, const char *line)
{
    for (size_t i = 0; i < LEY_COUNT(given->words) && given->words[i]; i++)
        if (!ley_word_among(ley_take_until(game, &line, " "), given->words[i]))
            return false;
    ley_message message;
    if (!compose(game, given, line, &message))
        return false;
    ley_command deed = given->deed;
    deed.text = line;
    if (given->kind)
        ley_game_send(game, &message);
    else
        ley_game_obey(game, deed);
    return true;
}

static void explain(ley_game *game, const char *words, const ley_decree *given)
{
    for (size_t i = 0; i < LEY_COUNT(given->words) && given->words[i]; i++)
        words = ley_format(&game->scratch, "%s %.*s", words, (int)strcspn(given->words[i], " "),
                           given->words[i]);
    ley_chat_print(game, LEY_CHAT_HELP, "%s%s: %s", words, usages[given->shape], given->help);
}

void ley_decree_issue(ley_game *game, const char *slash, const ley_decree *decrees, size_t count,
                      const char *line)
{
    const char *rest = line, *subject = ley_take_until(game, &rest, " ");
    bool is_known = false;
    for (size_t i = 0; i < count; i++) {
        if (try_decree(game, &decrees[i], line))
            return;
        is_known |= ley_word_among(subject, decrees[i].words[0]);
    }
    for (size_t i = 0; i < count; i++)
        if (decrees[i].help && (!is_known || ley_word_among(subject, decrees[i].words[0])))
            explain(game, slash, &decrees[i]);
}
