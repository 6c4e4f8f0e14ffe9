/* The player's own house, retail's /house, and whom any house admits. The server judges each order,
 * and answers in chat. */
#include "decrees.h"
#include "game_state.h"

#include <leyline/radar.h>

enum { PERIOD = 30 * 24 * 60 * 60, APARTMENT_PERIOD = 3 * PERIOD }; /* of upkeep, in seconds */

/* clang-format off */
static const ley_decree decrees[] = {
    {{"recall re"},                          .help = "Recalls you to your house.", {.kind = LEY_COMMAND_RECALL_HOUSE}},
    {{"mansion_recall alleg_recall ma"},     .help = "Recalls you to your monarch's mansion or villa.", {.kind = LEY_COMMAND_RECALL_MANSION}},
    {{"abandon"},                            .help = "Gives your house up, after asking.", {LEY_COMMAND_CONSIDER_LEAVING, .on = true}},
    {{"profile"},                            .help = "Asks about the selected covenant crystal.", {.kind = LEY_COMMAND_QUERY_DWELLING}},
    {{"guest", "list show"},                 .help = "Lists your guests.", {.kind = LEY_COMMAND_LIST_GUESTS}},
    {{"guest", "add"},                       LEY_TAKES_NAME,         LEY_MSG_HOUSE_ADD_GUEST,          .help = "Lets someone through your barrier."},
    {{"guest", "remove"},                    LEY_TAKES_NAME,         LEY_MSG_HOUSE_REMOVE_GUEST,       .help = "Shuts them out again."},
    {{"guest", "remove_all"},                LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_CLEAR_GUESTS,       .help = "Shuts every guest out."},
    {{"guest", "add_allegiance"},            LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_ALLEGIANCE_GUESTS,  true, .help = "Lets your allegiance in."},
    {{"guest", "remove_allegiance"},         LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_ALLEGIANCE_GUESTS,  .help = "Shuts it out."},
    {{"storage", "list show"},               .deed = {.kind = LEY_COMMAND_LIST_GUESTS}},
    {{"storage", "add", "-all"},             LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_STORAGE_FOR_ALL,    .help = "Lets every guest use your storage."},
    {{"storage", "add"},                     LEY_TAKES_NAME_FLAGGED, LEY_MSG_HOUSE_SET_STORAGE,        true, .help = "Lets someone use it, as a guest."},
    {{"storage", "remove_all"},              LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_CLEAR_STORAGE,      .help = "Keeps every guest from it."},
    {{"storage", "remove", "-all"},          LEY_TAKES_NOTHING,      .kind = LEY_MSG_HOUSE_CLEAR_STORAGE},
    {{"storage", "remove"},                  LEY_TAKES_NAME_FLAGGED, LEY_MSG_HOUSE_SET_STORAGE,        .help = "Keeps one guest from it."},
    {{"storage", "add_allegiance"},          LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_ALLEGIANCE_STORAGE, true, .help = "Lets your allegiance use it."},
    {{"storage", "remove_allegiance"},       LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_ALLEGIANCE_STORAGE, .help = "Keeps them from it."},
    {{"open"},                               LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_SET_OPEN,           true, .help = "Lets everyone in."},
    {{"close"},                              LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_SET_OPEN,           .help = "Lets only guests in."},
    {{"boot remove", "-all"},                LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_BOOT_ALL,           .help = "Puts everyone outside."},
    {{"boot_all remove_all"},                LEY_TAKES_NOTHING,      .kind = LEY_MSG_HOUSE_BOOT_ALL},
    {{"boot remove"},                        LEY_TAKES_NAME,         LEY_MSG_HOUSE_BOOT,               .help = "Puts someone outside."},
    {{"hooks", "on"},                        LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_SHOW_HOOKS,         true, .help = "Shows your hooks, so that they can be filled."},
    {{"hooks", "off"},                       LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_SHOW_HOOKS,         .help = "Hides them, so that what hangs there can be used."},
    {{"available", "cottage cottages"},      LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_QUERY_VACANT,       LEY_DWELLING_COTTAGE,   .help = "Lists the cottages for sale."},
    {{"available", "villa villas"},          LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_QUERY_VACANT,       LEY_DWELLING_VILLA,     .help = "Lists the villas."},
    {{"available", "mansion mansions"},      LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_QUERY_VACANT,       LEY_DWELLING_MANSION,   .help = "Lists the mansions."},
    {{"available", "apartment apartments"},  LEY_TAKES_NOTHING,      LEY_MSG_HOUSE_QUERY_VACANT,       LEY_DWELLING_APARTMENT, .help = "Counts the apartments."},
};
/* clang-format on */

void ley_do_manage_house(ley_game *game, const ley_command *command)
{
    ley_decree_issue(game, "/house", decrees, LEY_COUNT(decrees), command->text);
}

void ley_do_refresh_house(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_game_send(game, &(ley_message){.kind = LEY_MSG_HOUSE_QUERY});
}

void ley_do_list_guests(ley_game *game, const ley_command *command)
{
    (void)command;
    game->pastimes.house.must_list_guests = true;
    ley_game_send(game, &(ley_message){.kind = LEY_MSG_HOUSE_QUERY_GUESTS});
}

void ley_do_consider_leaving(ley_game *game, const ley_command *command)
{
    game->pastimes.house.considers_leaving = command->on;
}

void ley_do_abandon_house(ley_game *game, const ley_command *command)
{
    (void)command;
    game->pastimes.house.considers_leaving = false;
    ley_game_send(game, &(ley_message){.kind = LEY_MSG_HOUSE_ABANDON});
}

void ley_do_recall_house(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_player_perform(game, LEY_MSG_RECALL_HOUSE);
}

void ley_do_recall_mansion(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_player_perform(game, LEY_MSG_RECALL_MANSION);
}

static void take_house(ley_house_state *state, const ley_msg_house *wire)
{
    ley_arena_reset(&state->words);
    state->shown = (ley_house){
        .kind = ley_dwelling_kind(wire->type),
        .cell = wire->position.cell,
        .bought_at = wire->bought_at,
        .period_ends = (int64_t)wire->period_start +
                       (wire->type == LEY_DWELLING_APARTMENT ? APARTMENT_PERIOD : PERIOD),
        .is_rent_free = wire->is_rent_free,
        .price = ley_dues_of(wire->price, &state->words),
        .upkeep = ley_dues_of(wire->rent, &state->words),
    };
    state->guests_are_stale = true;
    state->updates++;
}

static void list_guests(ley_game *game, const ley_guest_list *guests)
{
    ley_chat_print(game, LEY_CHAT_SYSTEM, "Your house is %s, and has %zu guest%s.",
                   guests->is_open ? "open to everyone" : "closed", guests->count,
                   guests->count == 1 ? "" : "s");
    if (guests->admits_allegiance)
        ley_chat_print(game, LEY_CHAT_SYSTEM, "  Your allegiance%s",
                       guests->allegiance_may_use_storage ? " *" : "");
    for (const ley_guest *guest = guests->items; guest < guests->items + guests->count; guest++)
        ley_chat_print(game, LEY_CHAT_SYSTEM, "  %s%s", guest->name,
                       guest->may_use_storage ? " *" : "");
}

static void take_guests(ley_game *game, const ley_msg_guests *wire)
{
    ley_house_state *state = &game->pastimes.house;
    size_t count = wire->count < LEY_MOST_GUESTS ? wire->count : LEY_MOST_GUESTS;
    ley_arena_reset(&state->guest_words);
    ley_guest *guests = LEY_ARENA_NEW(&state->guest_words, ley_guest, count);
    state->guests = (ley_guest_list){
        .is_open = wire->flags & LEY_GUESTS_ANYONE,
        .admits_allegiance = wire->flags & (LEY_GUESTS_ALLEGIANCE | LEY_GUESTS_ALLEGIANCE_STORAGE),
        .allegiance_may_use_storage = wire->flags & LEY_GUESTS_ALLEGIANCE_STORAGE,
        .items = guests,
        .count = count,
    };
    for (size_t i = 0; i < count; i++) {
        const ley_listed_guest *guest = &wire->items[i];
        guests[i] = (ley_guest){
            guest->guid,
            ley_text_to_utf8(ley_text_clipped(guest->name, LEY_LONGEST_LABEL), &state->guest_words),
            guest->may_use_storage};
    }
    if (state->must_list_guests)
        list_guests(game, &state->guests);
    state->must_list_guests = false;
}

static void list_vacancies(ley_game *game, const ley_msg_vacancies *wire)
{
    enum { A_LINE = 4, MOST = 400 }; /* ACE names no more */
    game->effort += LEY_EFFORT_LIST;
    ley_chat_print(game, LEY_CHAT_SYSTEM, "%ss for sale: %d.", ley_dwelling_kind(wire->type),
                   wire->total);
    size_t count = wire->count < MOST ? wire->count : MOST;
    for (size_t first = 0; first < count; first += A_LINE) {
        const char *line = "";
        for (size_t i = first; i < first + A_LINE && i < count; i++)
            line = ley_format(&game->scratch, "%s  (%s)", line,
                              ley_cell_is_indoors(wire->cells[i])
                                  ? "indoors"
                                  : ley_coordinates_of(wire->cells[i], &game->scratch));
        ley_chat_print(game, LEY_CHAT_SYSTEM, "%s", line);
    }
}

void ley_house_hear(ley_game *game, const ley_message *message)
{
    ley_house_state *state = &game->pastimes.house;
    switch (message->kind) {
    case LEY_MSG_HOUSE:
        take_house(state, &message->house);
        break;
    case LEY_MSG_HOUSE_NONE:
        state->shown = (ley_house){0};
        state->guests = (ley_guest_list){0};
        state->updates++;
        break;
    case LEY_MSG_HOUSE_GUESTS:
        take_guests(game, &message->guests);
        break;
    case LEY_MSG_HOUSES_VACANT:
        list_vacancies(game, &message->vacancies);
        break;
    case LEY_MSG_HOUSE_ADD_GUEST:
    case LEY_MSG_HOUSE_REMOVE_GUEST:
    case LEY_MSG_HOUSE_CLEAR_GUESTS:
    case LEY_MSG_HOUSE_SET_OPEN:
    case LEY_MSG_HOUSE_SET_STORAGE:
    case LEY_MSG_HOUSE_STORAGE_FOR_ALL:
    case LEY_MSG_HOUSE_CLEAR_STORAGE:
    case LEY_MSG_HOUSE_ALLEGIANCE_GUESTS:
    case LEY_MSG_HOUSE_ALLEGIANCE_STORAGE:
        state->guests_are_stale = true;
        break;
    default:
        break;
    }
}

void ley_house_step(ley_game *game)
{
    ley_house_state *state = &game->pastimes.house;
    if (state->guests_are_stale && (ley_game_house(game) || ley_game_guests(game)))
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_HOUSE_QUERY_GUESTS});
    state->guests_are_stale = false;
}

const ley_house *ley_game_house(const ley_game *game)
{
    return game->pastimes.house.shown.kind ? &game->pastimes.house.shown : NULL;
}

uint32_t ley_game_house_updates(const ley_game *game)
{
    return game->pastimes.house.updates;
}

bool ley_game_considers_leaving(const ley_game *game)
{
    return game->pastimes.house.considers_leaving;
}

const ley_guest_list *ley_game_guests(const ley_game *game)
{
    return game->pastimes.house.guests.items ? &game->pastimes.house.guests : NULL;
}

static bool lists(const ley_house_restrictions *rules, const ley_object *player)
{
    for (size_t i = 0; i < rules->guest_count; i++)
        if (rules->guests[i].guid == player->guid)
            return true;
    return rules->is_open || (rules->monarch && rules->monarch == player->monarch);
}

bool ley_game_admits(const ley_game *game, uint32_t house, uint32_t player)
{
    const uint32_t exempt = LEY_DESC_ADMIN | LEY_DESC_IGNORES_BARRIERS;
    const ley_object *host = ley_game_object(game, house), *comer = ley_game_object(game, player);
    if (!comer || (comer->description & exempt) == exempt)
        return true;
    if (!host) /* shut, as in retail; but what is watched may be another world than the DATs' */
        return game->watching;
    return !host->house_owner || host->house_owner == player || !host->restrictions ||
           lists(host->restrictions, comer);
}

bool ley_house_admits(void *game, uint32_t house, uint32_t player)
{
    return ley_game_admits(game, house, player);
}
