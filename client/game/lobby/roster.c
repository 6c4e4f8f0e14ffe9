/* The account's characters: listing, deleting and restoring them. */
#include "game_state.h"

ley_roster ley_game_roster(const ley_game *game)
{
    const ley_lobby_state *lobby = &game->lobby;
    return (ley_roster){
        .watched = game->watching,
        .open = game->status.phase == LEY_PHASE_CHOOSING && lobby->listed && lobby->by_hand,
        .busy = lobby->asked != LEY_ASKED_NOTHING,
        .account = lobby->account_name ? lobby->account_name : "",
        .world = lobby->world,
        .players = lobby->players,
        .max_players = lobby->max_players,
        .slots = lobby->slots,
        .characters = lobby->characters.items,
        .count = (uint32_t)lobby->characters.count,
        .latest = lobby->latest,
        .outcomes = lobby->outcomes,
        .refusal = lobby->refusal.message[0] ? lobby->refusal.message : NULL,
    };
}

static const ley_roster_entry *find(const ley_game *game, uint32_t guid)
{
    LEY_EACH (entry, &game->lobby.characters)
        if (entry->guid == guid)
            return entry;
    return NULL;
}

const ley_roster_entry *ley_roster_named(const ley_game *game, const char *name)
{
    LEY_EACH (entry, &game->lobby.characters)
        if (!entry->deleted && (!name || ley_name_matches(entry->name, name)))
            return entry;
    return NULL;
}

static void add(ley_lobby_state *lobby, const ley_listed_character *listed)
{
    if (lobby->characters.count == LEY_MOST_CHARACTERS)
        return;
    const char *name = ley_name_plain(
        ley_text_to_utf8(ley_text_clipped(listed->name, LEY_LONGEST_LABEL), &lobby->listing));
    LEY_PUSH(&lobby->characters,
             (ley_roster_entry){listed->guid, name, listed->seconds_deleted != 0});
}

static void read_list(ley_lobby_state *lobby, const ley_msg_character_list *list)
{
    ley_arena_reset(&lobby->listing);
    lobby->listed = true;
    lobby->account =
        (ley_text){ley_arena_copy(&lobby->listing, list->account.bytes, list->account.size),
                   list->account.size};
    lobby->account_name = ley_text_to_utf8(list->account, &lobby->listing);
    lobby->slots = list->slots;
    lobby->characters.count = 0;
    for (uint32_t i = 0; i < list->count; i++)
        add(lobby, &list->characters[i]);
}

/* No new list follows a creation or a restoration. ACE puts a new character last in its own. */
static void welcome(ley_lobby_state *lobby, const ley_listed_character *character)
{
    lobby->latest = character->guid;
    LEY_EACH (entry, &lobby->characters) {
        if (entry->guid == character->guid) {
            entry->deleted = false;
            return;
        }
    }
    add(lobby, character);
}

void ley_roster_hear(ley_game *game, const ley_message *message)
{
    ley_lobby_state *lobby = &game->lobby;
    switch (message->kind) {
    case LEY_MSG_CHARACTER_LIST:
        read_list(lobby, &message->character_list);
        break;
    case LEY_MSG_SERVER_NAME:
        snprintf(
            lobby->world, sizeof lobby->world, "%s",
            ley_shown_text(game, ley_text_clipped(message->server_name.name, LEY_LONGEST_LABEL)));
        lobby->players = message->server_name.players;
        lobby->max_players = message->server_name.max_players;
        break;
    case LEY_MSG_CHARACTER_CREATED:
        if (message->character_created.result == LEY_CREATION_OK)
            welcome(lobby, &message->character_created.character);
        break;
    case LEY_MSG_PLAYER_CREATE:
        lobby->latest = message->guid;
        break;
    default:
        break;
    }
}

/* NULL, and the request has been refused, unless it can be asked about now. */
static const ley_roster_entry *subject_of(ley_game *game, const ley_command *command, bool deleted)
{
    if (!ley_login_is_free(game))
        return NULL;
    const ley_roster_entry *entry = find(game, command->guid);
    if (entry && entry->deleted == deleted) {
        game->lobby.subject = entry->guid;
        return entry;
    }
    if (!entry)
        ley_login_refuse(game, "the account has no such character");
    else if (deleted)
        ley_login_refuse(game, "there is no need to restore %s, who is not deleted", entry->name);
    else
        ley_login_refuse(game, "that character is deleted; restore %s first", entry->name);
    return NULL;
}

void ley_do_enter_world(ley_game *game, const ley_command *command)
{
    if (subject_of(game, command, false))
        ley_login_ask(game, LEY_ASKED_TO_ENTER,
                      &(ley_message){.kind = LEY_MSG_ENTER_WORLD_REQUEST});
}

void ley_do_delete_character(ley_game *game, const ley_command *command)
{
    const ley_roster_entry *entry = subject_of(game, command, false);
    if (!entry)
        return;
    if (!ley_name_matches(entry->name, command->name)) {
        ley_login_refuse(game, "to delete %s, give that name", entry->name);
        return;
    }
    ley_msg_character_delete request = {game->lobby.account,
                                        (uint32_t)(entry - game->lobby.characters.items)};
    ley_login_ask(game, LEY_ASKED_TO_DELETE,
                  &(ley_message){LEY_MSG_CHARACTER_DELETE, .character_delete = request});
}

void ley_do_restore_character(ley_game *game, const ley_command *command)
{
    if (subject_of(game, command, true))
        ley_login_ask(game, LEY_ASKED_TO_RESTORE,
                      &(ley_message){LEY_MSG_CHARACTER_RESTORE, .guid = command->guid});
}
