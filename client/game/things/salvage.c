/* Breaking things down for their material. */
#include "game_state.h"

enum { SALVAGE_LIMIT = 1024 };

const char *ley_game_why_not_salvage(const ley_game *game, uint32_t guid)
{
    const ley_object *item = ley_game_object(game, guid);
    if (!item || !ley_game_owns(game, guid))
        return "That is not yours.";
    if (item->wielder)
        return "Take it off before you salvage it.";
    if (item->description & LEY_DESC_RETAINED)
        return "That is retained, and cannot be salvaged.";
    if (!item->material || item->workmanship == 0)
        return "That yields no salvage.";
    return NULL;
}

static uint32_t find_tool(ley_game *game)
{
    ley_guids own = ley_game_belongings(game, &game->scratch);
    for (size_t i = 0; i < own.count; i++)
        if (ley_game_object(game, own.guids[i])->type & LEY_TYPE_SALVAGING_TOOL)
            return own.guids[i];
    return 0;
}

void ley_do_salvage(ley_game *game, const ley_command *command)
{
    ley_msg_offering offering = {.target = find_tool(game), .items.count = command->lot_count};
    const char *why = offering.target ? NULL : "You have no salvaging tool.";
    if (!command->lot_count || command->lot_count > SALVAGE_LIMIT)
        why = command->lot_count ? "That is too much at once." : "Choose something to salvage.";
    offering.items.guids = LEY_ARENA_NEW(&game->scratch, uint32_t, command->lot_count);
    for (size_t i = 0; i < command->lot_count && !why; i++) {
        offering.items.guids[i] = command->lots[i].guid;
        why = ley_game_why_not_salvage(game, command->lots[i].guid);
    }
    ley_message message = {LEY_MSG_SALVAGE, .offering = offering};
    if (why)
        ley_errands_refuse(game, why);
    else if (ley_game_circle(game).filtered & 1u << LEY_CHAT_SALVAGING) /* ACE will not answer */
        ley_game_send(game, &message);
    else
        ley_errands_ask(game, &message, LEY_MSG_SALVAGED);
}

/* The results come in one message for each skill that was used. */
void ley_salvage_hear(ley_game *game, const ley_message *message)
{
    ley_things_state *things = &game->things;
    if (message->kind == LEY_MSG_SALVAGE)
        things->yield_count = 0;
    if (message->kind != LEY_MSG_SALVAGED)
        return;
    for (size_t i = 0; i < message->salvaged.count && things->yield_count < LEY_YIELD_LIMIT; i++) {
        ley_salvage_yield yield = message->salvaged.yields[i];
        things->yields[things->yield_count++] = yield;
        ley_chat_print(game, LEY_CHAT_SALVAGING, "You salvage %u %s, of workmanship %.2f.",
                       yield.units, ley_material_name(yield.material), yield.workmanship);
    }
}

ley_salvage_yields ley_game_salvaged(const ley_game *game)
{
    return (ley_salvage_yields){game->things.yields, game->things.yield_count};
}
