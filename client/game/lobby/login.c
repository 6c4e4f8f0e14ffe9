/* From the character list into the world and out again, one request at a time. */
#include "game_state.h"

#include <ctype.h>
#include <stdarg.h>

#define ANSWER_WAIT 30.0  /* seconds that the server may take over each step of getting in */
#define LOG_OFF_WAIT 25.0 /* ACE takes 6 s, or 20 s after a fight between players */
#define ECHO_WAIT 3.0

/* Requests */

void ley_login_ask(ley_game *game, ley_lobby_request request, const ley_message *message)
{
    game->lobby.asked = request;
    game->lobby.deadline = game->status.now + ANSWER_WAIT;
    game->lobby.refusal.message[0] = '\0';
    ley_game_send(game, message);
}

/* If nobody is there to choose otherwise, a failure at the list is the end. */
static void explain(ley_game *game, const ley_error *failure)
{
    ley_lobby_state *lobby = &game->lobby;
    ley_error *refusal = &lobby->refusal;
    ley_fail(refusal, "%s.", failure->message);
    refusal->message[0] = (char)toupper((unsigned char)refusal->message[0]);
    if (game->status.player)
        ley_chat_notice(game, refusal->message);
    else if (lobby->settled && lobby->choose)
        lobby->by_hand = true;
    else if (lobby->settled && !lobby->by_hand)
        ley_game_end(game, failure);
}

void ley_login_refuse(ley_game *game, const char *format, ...)
{
    ley_error failure;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(failure.message, sizeof failure.message, format, arguments);
    va_end(arguments);
    game->lobby.outcomes++;
    explain(game, &failure);
}

/* Ends the request in hand. `failure` is NULL if it was met. */
static void conclude(ley_game *game, const ley_error *failure)
{
    game->lobby.asked = LEY_ASKED_NOTHING;
    game->lobby.outcomes++;
    if (failure)
        explain(game, failure);
}

bool ley_login_is_free(ley_game *game)
{
    const ley_lobby_state *lobby = &game->lobby;
    if (game->status.phase != LEY_PHASE_CHOOSING || !lobby->settled || !lobby->listed)
        ley_login_refuse(game, "that can be done only at the character list");
    else if (lobby->asked != LEY_ASKED_NOTHING)
        ley_login_refuse(game, "the server has not answered the last request yet");
    else
        return true;
    return false;
}

/* What the login asked for */

static void enter(ley_game *game, uint32_t guid)
{
    ley_game_obey(game, (ley_command){LEY_COMMAND_ENTER_WORLD, .guid = guid});
}

static void refuse_wanted(ley_game *game)
{
    ley_error names = {""};
    LEY_EACH (entry, &game->lobby.characters)
        if (!entry->deleted)
            ley_fail(&names, "%s%s%s", names.message, *names.message ? ", " : "", entry->name);
    ley_login_refuse(game, "the account has no character called %s%s%s", game->lobby.wanted,
                     *names.message ? "; choose one of: " : "", names.message);
}

static void settle(ley_game *game)
{
    ley_lobby_state *lobby = &game->lobby;
    const ley_roster_entry *entry = ley_roster_named(game, lobby->wanted);
    lobby->settled = true;
    lobby->by_hand = lobby->choose && !lobby->wanted;
    if (lobby->by_hand)
        return;
    if (entry) {
        enter(game, entry->guid);
    } else if (lobby->create || (!lobby->choose && !ley_roster_named(game, NULL))) {
        char *name =
            ley_format(&game->scratch, "%s",
                       lobby->wanted ? ley_name_plain(lobby->wanted) : lobby->account_name);
        name[0] = (char)toupper((unsigned char)name[0]);
        ley_draft_send_default(game, name);
    } else {
        refuse_wanted(game);
    }
}

/* The server's answers */

static ley_error creation_failure(const ley_lobby_state *lobby, uint32_t result)
{
    const char *remedy = lobby->choose || lobby->by_hand
                             ? "choose another"
                             : "give the new character another with --character";
    ley_error error;
    if (lobby->asked == LEY_ASKED_TO_RESTORE)
        ley_fail(&error, result == LEY_CREATION_NAME_IN_USE
                             ? "that character cannot be restored, because its name has been taken"
                             : "the server could not restore the character; try again later");
    else if (result == LEY_CREATION_NAME_IN_USE || result == LEY_CREATION_NAME_BANNED)
        ley_fail(&error, "the name %s is %s; %s", lobby->draft.name,
                 result == LEY_CREATION_NAME_IN_USE ? "taken" : "not allowed", remedy);
    else if (result == LEY_CREATION_PENDING)
        ley_fail(&error, "the server does not allow that heritage; choose another");
    else
        ley_fail(&error,
                 "it refused to make a character (result %u); check that your DAT files are the "
                 "ones that it uses",
                 result);
    return error;
}

static void hear_creation(ley_game *game, const ley_msg_character_created *answer)
{
    ley_lobby_state *lobby = &game->lobby;
    ley_lobby_request asked = lobby->asked;
    if (asked == LEY_AWAITING_ECHO) {
        conclude(game, NULL);
    } else if (asked != LEY_ASKED_TO_CREATE && asked != LEY_ASKED_TO_RESTORE) {
        return;
    } else if (answer->result == LEY_CREATION_OK) {
        conclude(game, NULL);
        lobby->drafting &= asked != LEY_ASKED_TO_CREATE;
        if (!lobby->by_hand)
            enter(game, answer->character.guid);
    } else {
        ley_error failure = creation_failure(lobby, answer->result);
        explain(game, &failure);
        /* The echo would pass for the answer to the next name tried, so that must wait. */
        lobby->asked = LEY_AWAITING_ECHO;
        lobby->deadline = game->status.now + ECHO_WAIT;
        if (asked != LEY_ASKED_TO_CREATE || answer->result != LEY_CREATION_NAME_IN_USE)
            conclude(game, NULL);
    }
}

static void hear_at_list(ley_game *game, const ley_message *message)
{
    ley_lobby_state *lobby = &game->lobby;
    if (!lobby->settled && lobby->listed && game->patches.agreed) {
        settle(game);
    } else if (message->kind == LEY_MSG_CHARACTER_CREATED) {
        hear_creation(game, &message->character_created);
    } else if (message->kind == LEY_MSG_CHARACTER_LIST && lobby->asked == LEY_ASKED_TO_DELETE) {
        conclude(game, NULL);
    } else if (message->kind == LEY_MSG_ENTER_WORLD_READY && lobby->asked == LEY_ASKED_TO_ENTER) {
        ley_login_ask(
            game, LEY_ASKED_TO_ENTER,
            &(ley_message){LEY_MSG_ENTER_WORLD, .enter_world = {lobby->subject, lobby->account}});
    }
}

static void hear_logged_off(ley_game *game)
{
    ley_lobby_state *lobby = &game->lobby;
    bool asked = game->status.phase == LEY_PHASE_LEAVING;
    if (asked ? !lobby->returning : !lobby->by_hand) {
        ley_game_end(game,
                     asked ? NULL : &(ley_error){"it logged the character out; log in again"});
        return;
    }
    ley_game_forget_world(game);
    game->status.phase = LEY_PHASE_CHOOSING;
    lobby->by_hand = true;
    lobby->listed = false; /* a new list follows */
    lobby->deadline = game->status.now + ANSWER_WAIT;
    lobby->refusal.message[0] = '\0';
    conclude(game, asked ? NULL : &(ley_error){"the server logged the character out"});
}

void ley_login_hear(ley_game *game, const ley_message *message)
{
    ley_lobby_state *lobby = &game->lobby;
    if (game->status.phase == LEY_PHASE_OVER)
        return;
    if (game->status.phase == LEY_PHASE_CONNECTING) {
        game->status.phase = LEY_PHASE_CHOOSING;
        lobby->deadline = game->status.now + ANSWER_WAIT;
    }
    if (message->kind == LEY_MSG_LOGGED_OFF) {
        hear_logged_off(game);
    } else if (message->kind == LEY_MSG_CHARACTER_ERROR) {
        ley_error error;
        ley_fail(&error, "%s", ley_character_error_text(message->code));
        if (lobby->asked == LEY_ASKED_NOTHING)
            ley_game_end(game, &error);
        else
            conclude(game, &error);
    } else if (message->kind == LEY_MSG_PLAYER_CREATE) {
        lobby->by_hand |= lobby->choose;
        conclude(game, NULL);
    } else if (game->status.phase == LEY_PHASE_CHOOSING) {
        hear_at_list(game, message);
    }
}

/* False while the link, the player or this machine's loading is what holds the game up. */
static bool awaits_server(const ley_game *game)
{
    const ley_lobby_state *lobby = &game->lobby;
    switch (game->status.phase) {
    case LEY_PHASE_CONNECTING:
        return game->status.link.state == LEY_LINK_OPEN;
    case LEY_PHASE_CHOOSING:
        if (game->patches.downloading) /* which has its own patience */
            return false;
        return !lobby->settled || !lobby->listed || lobby->asked != LEY_ASKED_NOTHING;
    case LEY_PHASE_ARRIVING:
        return ley_surroundings_are_loaded(game);
    default:
        return game->status.phase == LEY_PHASE_LEAVING;
    }
}

void ley_login_step(ley_game *game)
{
    if (game->watching || !awaits_server(game))
        game->lobby.deadline = game->status.now + ANSWER_WAIT;
    if (game->status.now <= game->lobby.deadline)
        return;
    if (game->lobby.asked == LEY_AWAITING_ECHO) {
        conclude(game, NULL);
    } else if (game->status.phase == LEY_PHASE_LEAVING) {
        ley_game_end(game, game->lobby.returning
                               ? &(ley_error){"it never logged the character out; log in again"}
                               : NULL);
    } else if (game->status.phase == LEY_PHASE_ARRIVING) {
        ley_game_end(game,
                     &(ley_error){"it never said where the character is to arrive; log in again"});
    } else {
        ley_game_end(game,
                     &(ley_error){"it stopped answering while logging in; check that your DAT "
                                  "files are the ones that it uses, and try again"});
    }
}

/* Leaving */

static void log_off(ley_game *game)
{
    ley_game_obey(game, (ley_command){.kind = LEY_COMMAND_STOP});
    ley_game_send(game, &(ley_message){LEY_MSG_LOG_OFF, .log_off = {game->status.player}});
    game->status.phase = LEY_PHASE_LEAVING;
    game->lobby.deadline = game->status.now + LOG_OFF_WAIT;
}

void ley_do_leave_world(ley_game *game, const ley_command *command)
{
    (void)command;
    game->lobby.returning = true;
    log_off(game);
}

void ley_do_log_out(ley_game *game, const ley_command *command)
{
    (void)command;
    ley_phase phase = game->status.phase;
    game->lobby.returning = false;
    if (phase == LEY_PHASE_CONNECTING || phase == LEY_PHASE_CHOOSING)
        ley_game_end(game, NULL);
    else if (phase == LEY_PHASE_ARRIVING || phase == LEY_PHASE_PLAYING)
        log_off(game);
}
