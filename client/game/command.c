/* From a command to the function that does it. */
#include "game_state.h"

#include <string.h>

typedef enum { IN_WORLD, ALWAYS } occasion;

static const struct {
    ley_command_info info;
    occasion when;
    void (*run)(ley_game *game, const ley_command *command);
} commands[] = {
#define ROW(kind, name, when, arguments) {{#name, arguments}, when, ley_do_##name},
    LEY_COMMANDS(ROW)
#undef ROW
};

const ley_command_info *ley_command_info_of(ley_command_kind kind)
{
    return &commands[kind].info;
}

ley_command_kind ley_command_named(const char *name)
{
    ley_command_kind kind = 0;
    while (kind < LEY_COMMAND_COUNT && strcmp(commands[kind].info.name, name) != 0)
        kind++;
    return kind;
}

void ley_game_obey(ley_game *game, ley_command command)
{
    ley_phase phase = game->status.phase;
    command.text = command.text ? command.text : "";
    command.name = command.name ? command.name : "";
    if (commands[command.kind].when == ALWAYS || phase == LEY_PHASE_ARRIVING ||
        phase == LEY_PHASE_PLAYING)
        commands[command.kind].run(game, &command);
}
