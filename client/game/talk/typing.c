/* What a line typed in the chat box means: speech, a pose, or a command of ours or the server's. */
#include "game_state.h"

#include <string.h>

static const ley_slash *slash_called(const char *word)
{
    for (const ley_family *const *family = ley_families; *family; family++)
        for (const ley_slash *slash = (*family)->slashes; slash && slash->names; slash++)
            if (ley_word_among(word, slash->names))
                return slash;
    return NULL;
}

static int first_name(const ley_slash *slash)
{
    return (int)strcspn(slash->names, " ");
}

static void explain(ley_game *game, const ley_slash *slash)
{
    ley_chat_print(game, LEY_CHAT_HELP, "/%.*s%s%s: %s", first_name(slash), slash->names,
                   *slash->usage ? " " : "", slash->usage, slash->help);
}

bool ley_slash_help(ley_game *game, const char *subject)
{
    const ley_slash *asked = slash_called(subject + (*subject == '/'));
    if (ley_word_among(subject, "channels")) {
        ley_channels_help(game);
    } else if (asked) {
        explain(game, asked);
    } else {
        for (const ley_family *const *family = ley_families; *family; family++)
            for (const ley_slash *slash = (*family)->slashes; slash && slash->names; slash++)
                explain(game, slash);
        ley_chat_print(game, LEY_CHAT_HELP, "See also /help channels, and the server's /acehelp.");
    }
    return true;
}

static bool perform(ley_game *game, const ley_slash *slash, const char *arguments)
{
    if (*arguments && !*slash->usage)
        return false;
    if (slash->run)
        return slash->run(game, arguments);
    if (slash->asks)
        ley_game_send(game, &(ley_message){.kind = slash->asks});
    else
        ley_game_obey(game, (ley_command){slash->obeys, .text = arguments});
    return true;
}

/* False if it is none of the client's. */
static bool run_slash(ley_game *game, const char *line)
{
    const char *word = ley_take_until(game, &line, " ");
    const ley_slash *slash = slash_called(word);
    const char *channel = ley_channel_called(word);
    if (slash && !perform(game, slash, line))
        explain(game, slash);
    else if (!slash && channel && *line)
        ley_game_obey(game, (ley_command){LEY_COMMAND_SAY_ON, .name = channel, .text = line});
    return slash || channel;
}

/* Strikes the first *pose* in the line, and returns the rest. Other stars stay as typed. */
static const char *without_pose(ley_game *game, const char *line)
{
    for (const char *open = strchr(line, '*'), *close; open && (close = strchr(open + 1, '*'));
         open = close) {
        if (ley_pose_strike(
                game, ley_format(&game->scratch, "%.*s", (int)(close - open - 1), open + 1))) {
            const char *rest =
                ley_format(&game->scratch, "%.*s%s", (int)(open - line), line, close + 1);
            return ley_take_until(game, &rest, "");
        }
    }
    return line;
}

void ley_do_type(ley_game *game, const ley_command *command)
{
    const char *rest = command->text, *line = ley_take_until(game, &rest, "");
    if (*line != '/' && *line != '@')
        line = without_pose(game, line);
    else if (run_slash(game, line + 1))
        return;
    ley_game_obey(game, (ley_command){LEY_COMMAND_SAY, .text = line});
}
