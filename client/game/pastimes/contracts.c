/* The server's word on each contract, joined to the DATs' description of it. */
#include "game_state.h"

#include <string.h>

#define LONGEST_TIMER (10 * 365 * 86400.0) /* seconds; ACE says "never" with a longer one */

static size_t place_of(const ley_contracts_state *state, uint32_t id)
{
    size_t place = 0;
    while (place < state->count && state->items[place].told.id != id)
        place++;
    return place;
}

static void take(ley_game *game, ley_wire_contract told)
{
    ley_contracts_state *state = &game->pastimes.contracts;
    size_t place = place_of(state, told.id);
    if (place == LEY_MOST_CONTRACTS)
        return;
    state->items[place].told = told;
    state->items[place].told_at = game->status.now;
    state->count += place == state->count;
}

static void erase(ley_contracts_state *state, uint32_t id)
{
    size_t place = place_of(state, id);
    if (place < state->count)
        memmove(state->items + place, state->items + place + 1,
                (--state->count - place) * sizeof *state->items);
}

void ley_contracts_hear(ley_game *game, const ley_message *message)
{
    if (message->kind == LEY_MSG_CONTRACTS) {
        game->pastimes.contracts.count = 0;
        for (size_t i = 0; i < message->contracts.count; i++)
            take(game, message->contracts.items[i]);
    } else if (message->kind == LEY_MSG_CONTRACT && message->contract.is_deleted) {
        erase(&game->pastimes.contracts, message->contract.value.id);
    } else if (message->kind == LEY_MSG_CONTRACT) {
        take(game, message->contract.value);
    }
}

void ley_do_abandon_contract(ley_game *game, const ley_command *command)
{
    if (place_of(&game->pastimes.contracts, command->id) < game->pastimes.contracts.count)
        ley_game_send(game, &(ley_message){LEY_MSG_ABANDON_CONTRACT, .value = command->id});
    else
        ley_chat_notice(game, "You have no such contract.");
}

size_t ley_game_contract_count(const ley_game *game)
{
    return game->pastimes.contracts.count;
}

static ley_contract record_of(const ley_game *game, uint32_t id)
{
    const ley_contract_table *table = ley_assets_contract_table(game->assets);
    for (uint32_t i = 0; table && i < table->contract_count; i++)
        if (table->contracts[i].key == id)
            return table->contracts[i];
    return (ley_contract){0};
}

static double time_left(double seconds, double passed)
{
    return seconds > passed && seconds < LONGEST_TIMER ? seconds - passed : 0;
}

static const char *progress_of(const char *form, uint32_t count, ley_arena *arena)
{
    const char *mark = strstr(form, "%d");
    return mark ? ley_format(arena, "%.*s%u%s", (int)(mark - form), form, count, mark + 2) : form;
}

ley_quest ley_game_contract(const ley_game *game, size_t place, ley_arena *arena)
{
    ley_wire_contract told = game->pastimes.contracts.items[place].told;
    double passed = game->status.now - game->pastimes.contracts.items[place].told_at;
    ley_contract record = record_of(game, told.id);
    uint32_t count = told.stage > LEY_STAGE_COUNTING ? told.stage - LEY_STAGE_COUNTING : 0;
    bool is_done = told.stage == LEY_STAGE_DONE, is_begun = told.stage > LEY_STAGE_AVAILABLE;
    return (ley_quest){
        .id = told.id,
        .name = record.name.size ? ley_text_to_utf8(record.name, arena)
                                 : ley_format(arena, "Contract %u", told.id),
        .description = ley_text_to_utf8(record.description, arena),
        .giver = ley_text_to_utf8(record.start_npc, arena),
        .taker = ley_text_to_utf8(record.end_npc, arena),
        .giver_cell = record.start_place.cell,
        .taker_cell = record.end_place.cell,
        .quest_cell = record.quest_place.cell,
        .stage = is_done    ? "Done"
                 : is_begun ? "In progress"
                            : "Available",
        .count = count,
        .progress = is_begun && !is_done
                        ? progress_of(ley_text_to_utf8(record.progress, arena), count, arena)
                        : "",
        .ends_in = time_left(told.ends_in, passed),
        .repeats_in = time_left(told.repeats_in, passed),
    };
}
