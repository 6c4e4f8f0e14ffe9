#include "game_state.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define ANSWER_WAIT 30.0  /* seconds that the server may take over each step of getting in */
#define LOG_OFF_WAIT 25.0 /* ACE takes 6 s, or 20 s after a fight between players */

static void ask(ley_game *game, const ley_message *message)
{
    ley_game_send(game, message);
    game->lobby.deadline = game->status.now + ANSWER_WAIT;
}

static void send_data_versions(ley_game *game)
{
    static const uint64_t wire_names[] = {
        [LEY_DAT_PORTAL] = LEY_WIRE_DAT_PORTAL,
        [LEY_DAT_CELL] = LEY_WIRE_DAT_CELL,
        [LEY_DAT_LANGUAGE] = LEY_WIRE_DAT_LANGUAGE,
    };
    ley_dat_version files[LEY_COUNT(wire_names)];
    for (size_t i = 0; i < LEY_COUNT(files); i++) {
        const ley_iteration *held = ley_assets_iteration(game->assets, (ley_dat_kind)i);
        files[i] = (ley_dat_version){wire_names[i], held->total, held->word_count, held->words};
    }
    ask(game,
        &(ley_message){LEY_MSG_DATA_VERSIONS, .data_versions = {.language = LEY_LANGUAGE_ENGLISH,
                                                                .count = LEY_COUNT(files),
                                                                .files = files}});
}

/* ACE puts a + before an admin's name, which nobody types. */
static const char *plain_name(const char *name)
{
    return name + (*name == '+');
}

static void read_list(ley_game *game, const ley_msg_character_list *list)
{
    ley_lobby_state *login = &game->lobby;
    login->listed = true;
    login->account =
        (ley_text){ley_arena_copy(&game->lasting, list->account.bytes, list->account.size),
                   list->account.size};
    ley_error names = {""};
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->characters[i].seconds_deleted)
            continue;
        const char *name = plain_name(ley_text_to_utf8(list->characters[i].name, &game->scratch));
        if (!login->chosen && (!login->wanted || strcasecmp(name, plain_name(login->wanted)) == 0))
            login->chosen = list->characters[i].guid;
        ley_fail(&names, "%s%s%s", names.message, login->listed_count++ ? ", " : "", name);
    }
    login->others = ley_format(&game->lasting, "%s", names.message);
}

static bool create_character(ley_game *game, ley_error *error)
{
    ley_lobby_state *login = &game->lobby;
    const char *base = login->wanted ? plain_name(login->wanted)
                                     : ley_text_to_utf8(login->account, &game->scratch);
    char *name = ley_format(&game->lasting, "%s", base);
    name[0] = (char)toupper((unsigned char)name[0]);
    login->new_name = name;

    ley_message message = {.kind = LEY_MSG_CHARACTER_CREATE};
    if (!ley_default_character(game->assets, ley_text_from_utf8(name, &game->scratch),
                               &game->scratch, &message.character_create, error))
        return false;
    message.character_create.account = login->account;
    message.character_create.slot = (uint32_t)login->listed_count;
    ask(game, &message);
    return true;
}

/* Called when either of the two things that it waits for arrives. */
static bool choose(ley_game *game, ley_error *error)
{
    const ley_lobby_state *login = &game->lobby;
    if (!login->listed || !login->data_agreed)
        return true;
    if (login->chosen) {
        ask(game, &(ley_message){.kind = LEY_MSG_ENTER_WORLD_REQUEST});
        return true;
    }
    if (login->listed_count == 0 || login->create)
        return create_character(game, error);
    return ley_fail(error, "the account has no character called %s; choose one of: %s",
                    login->wanted, login->others);
}

static bool read_creation(ley_game *game, const ley_msg_character_created *answer, ley_error *error)
{
    const char *name = game->lobby.new_name ? game->lobby.new_name : "";
    switch (answer->result) {
    case LEY_CREATION_OK:
        game->lobby.chosen = answer->character.guid;
        return choose(game, error);
    case LEY_CREATION_NAME_IN_USE:
        return ley_fail(
            error, "the name %s is taken; give the new character another with --character", name);
    case LEY_CREATION_NAME_BANNED:
        return ley_fail(
            error, "the name %s is not allowed; give the new character another with --character",
            name);
    default:
        return ley_fail(error,
                        "it refused to make a character (result %u); check that your DAT files are "
                        "the ones that it uses",
                        answer->result);
    }
}

static bool hear_while_choosing(ley_game *game, const ley_message *message, ley_error *error)
{
    ley_lobby_state *login = &game->lobby;
    switch (message->kind) {
    case LEY_MSG_DATA_QUERY:
        send_data_versions(game);
        return true;
    case LEY_MSG_DATA_BEGIN:
        return ley_fail(error, "its DAT files are newer than yours, and Leyline cannot take "
                               "patches; get that world's DAT files");
    case LEY_MSG_DATA_END:
        if (login->data_agreed)
            return true;
        login->data_agreed = true;
        ley_game_send(game, &(ley_message){.kind = LEY_MSG_DATA_END_REPLY});
        return choose(game, error);
    case LEY_MSG_CHARACTER_LIST:
        if (login->listed)
            return true;
        read_list(game, &message->character_list);
        return choose(game, error);
    case LEY_MSG_CHARACTER_CREATED:
        return read_creation(game, &message->character_created, error);
    case LEY_MSG_ENTER_WORLD_READY:
        ask(game,
            &(ley_message){LEY_MSG_ENTER_WORLD, .enter_world = {login->chosen, login->account}});
        return true;
    default:
        return true;
    }
}

void ley_login_hear(ley_game *game, const ley_message *message)
{
    ley_error error;
    if (game->status.phase == LEY_PHASE_CONNECTING) {
        game->status.phase = LEY_PHASE_CHOOSING;
        game->lobby.deadline = game->status.now + ANSWER_WAIT;
    }
    if (message->kind == LEY_MSG_LOGGED_OFF) {
        ley_fail(&error, "it logged the character out; log in again");
        ley_game_end(game, game->status.phase == LEY_PHASE_LEAVING ? NULL : &error);
    } else if (message->kind == LEY_MSG_CHARACTER_ERROR) {
        ley_fail(&error, "%s", ley_character_error_text(message->code));
        ley_game_end(game, &error);
    } else if (game->status.phase == LEY_PHASE_CHOOSING &&
               !hear_while_choosing(game, message, &error)) {
        ley_game_end(game, &error);
    }
}

/* False while the link, the player or this machine's loading is what holds the game up. */
static bool awaits_server(const ley_game *game)
{
    ley_phase phase = game->status.phase;
    if (phase == LEY_PHASE_CONNECTING)
        return game->status.link.state == LEY_LINK_OPEN;
    if (phase == LEY_PHASE_ARRIVING)
        return ley_surroundings_are_loaded(game);
    return phase == LEY_PHASE_CHOOSING || phase == LEY_PHASE_LEAVING;
}

void ley_login_step(ley_game *game)
{
    if (game->watching || !awaits_server(game))
        game->lobby.deadline = game->status.now + ANSWER_WAIT;
    if (game->status.now <= game->lobby.deadline)
        return;
    ley_error error;
    if (game->status.phase == LEY_PHASE_ARRIVING)
        ley_fail(&error, "it never said where the character is to arrive; log in again");
    else
        ley_fail(&error, "it stopped answering while logging in; check that your DAT files are the "
                         "ones that it uses, and try again");
    ley_game_end(game, game->status.phase == LEY_PHASE_LEAVING ? NULL : &error);
}

void ley_login_leave(ley_game *game)
{
    switch (game->status.phase) {
    case LEY_PHASE_CONNECTING:
    case LEY_PHASE_CHOOSING:
        ley_game_end(game, NULL);
        break;
    case LEY_PHASE_ARRIVING:
    case LEY_PHASE_PLAYING:
        ley_game_obey(game, (ley_command){.kind = LEY_COMMAND_STOP});
        ley_game_send(game, &(ley_message){LEY_MSG_LOG_OFF, .log_off = {game->status.player}});
        game->status.phase = LEY_PHASE_LEAVING;
        game->lobby.deadline = game->status.now + LOG_OFF_WAIT;
        break;
    case LEY_PHASE_LEAVING:
    case LEY_PHASE_OVER:
        break;
    }
}
