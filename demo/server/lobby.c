/* Accounts, and what a client may ask for before it enters the world. */
#include "state.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#define FIRST_CHARACTER_GUID 0x50000001u
#define RESTORE_TIME 3600.0 /* seconds for which a deleted character can be had back */

enum { MAX_ACCOUNTS = 1024, MAX_ACCOUNT_NAME = 50, MAX_CHARACTER_NAME = 32 };

/* Finds the account, or makes it, with its name in lower case. NULL if there are too many. */
static srv_account *account_for(ley_server *server, ley_credentials credentials)
{
    char *name = ley_text_to_utf8(credentials.account, &server->scratch);
    for (char *letter = name; *letter; letter++)
        *letter = (char)tolower((unsigned char)*letter);
    LEY_EACH (account, &server->accounts) {
        if (!strcmp((*account)->name, name))
            return *account;
    }
    if (server->accounts.count == MAX_ACCOUNTS)
        return NULL;
    srv_account *account = LEY_ARENA_NEW(&server->arena, srv_account, 1);
    account->name = ley_keep(&server->arena, name);
    account->password = ley_text_to_utf8(credentials.password, &server->arena);
    LEY_PUSH(&server->accounts, account);
    return account;
}

static ley_link_end check_login(ley_server *server, ley_credentials credentials,
                                srv_account **account)
{
    int admitted = 0;
    LEY_EACH (other, &server->sessions)
        admitted += (*other)->account != NULL;
    if (admitted >= server->desc.max_sessions)
        return LEY_END_SERVER_FULL;
    if (credentials.account.size > MAX_ACCOUNT_NAME || credentials.password.size == 0)
        return LEY_END_WRONG_PASSWORD;
    *account = account_for(server, credentials);
    if (!*account)
        return LEY_END_SERVER_FULL;
    if (strcmp((*account)->password, ley_text_to_utf8(credentials.password, &server->scratch)) != 0)
        return LEY_END_WRONG_PASSWORD;
    LEY_EACH (other, &server->sessions) {
        if ((*other)->account == *account) { /* ACE turns both away */
            ley_link_refuse((*other)->link, LEY_END_ACCOUNT_IN_USE, (ley_text){0});
            return LEY_END_ACCOUNT_IN_USE;
        }
    }
    return LEY_END_NONE;
}

void ley_srv_log_in(ley_server *server, srv_session *session, ley_credentials credentials)
{
    srv_account *account = NULL;
    ley_link_end refusal = check_login(server, credentials, &account);
    if (refusal != LEY_END_NONE) {
        ley_link_refuse(session->link, refusal, (ley_text){0});
        return;
    }
    session->account = account;
    uint32_t languages[] = {0, LEY_LANGUAGE_ENGLISH};
    ley_srv_send(session, (ley_message){LEY_MSG_DATA_QUERY,
                                        .data_query = {.region = 1,
                                                       .name_language = LEY_LANGUAGE_ENGLISH,
                                                       .product = 1,
                                                       .language_count = LEY_COUNT(languages),
                                                       .languages = languages}});
    ley_srv_show_characters(server, session);
}

static ley_listed_character listed(ley_server *server, const srv_character *character)
{
    return (ley_listed_character){.guid = character->guid,
                                  .name = ley_text_from_utf8(character->name, &server->scratch),
                                  .seconds_deleted = character->deleted};
}

static void drop_deleted(const ley_server *server, srv_account *account)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < account->character_count; i++) {
        if (!account->characters[i].deleted || account->characters[i].gone_at > server->now)
            account->characters[kept++] = account->characters[i];
        else
            ley_srv_free_object(account->characters[i].belongings);
    }
    account->character_count = kept;
}

void ley_srv_show_characters(ley_server *server, srv_session *session)
{
    srv_account *account = session->account;
    drop_deleted(server, account);
    ley_listed_character characters[CHARACTER_SLOTS];
    for (uint32_t i = 0; i < account->character_count; i++)
        characters[i] = listed(server, &account->characters[i]);
    ley_msg_character_list list = {.count = account->character_count,
                                   .characters = characters,
                                   .slots = CHARACTER_SLOTS,
                                   .account = ley_text_from_utf8(account->name, &server->scratch),
                                   .has_expansion = 1};
    ley_srv_send(session, (ley_message){LEY_MSG_CHARACTER_LIST, .character_list = list});

    ley_msg_server_name name = {.max_players = server->desc.max_sessions,
                                .name = LEY_TEXT("Leyline Practice")};
    LEY_EACH (object, &server->objects)
        name.players += srv_is_player(*object);
    ley_srv_send(session, (ley_message){LEY_MSG_SERVER_NAME, .server_name = name});
}

/* False for a file that the server does not compare. */
static bool dat_kind_of(ley_dat_version version, ley_dat_kind *kind)
{
    *kind = version.file == LEY_WIRE_DAT_PORTAL ? LEY_DAT_PORTAL
            : version.file == LEY_WIRE_DAT_CELL ? LEY_DAT_CELL
                                                : LEY_DAT_LANGUAGE;
    if (*kind == LEY_DAT_CELL)
        return version.iterations != 0; /* as on ACE, an empty cell file passes */
    return *kind == LEY_DAT_PORTAL || version.file == LEY_WIRE_DAT_LANGUAGE;
}

static void compare_data(ley_server *server, srv_session *session,
                         const ley_msg_data_versions *versions)
{
    for (uint32_t i = 0; i < versions->count; i++) {
        ley_dat_kind kind;
        if (!dat_kind_of(versions->files[i], &kind))
            continue;
        uint32_t ours = ley_assets_iteration(server->desc.assets, kind)->total;
        uint32_t theirs = versions->files[i].iterations;
        if (theirs != ours) {
            ley_link_refuse(session->link, LEY_END_BOOTED,
                            theirs > ours
                                ? LEY_TEXT(" because Your DAT files are newer than expected")
                                : LEY_TEXT(" because Your DAT files are incomplete"));
            return;
        }
    }
    ley_srv_send(session, (ley_message){.kind = LEY_MSG_DATA_END});
}

static ley_creation_result check_name(ley_server *server, const char *name)
{
    if (!*name || *name == '+' ||
        ley_text_from_utf8(name, &server->scratch).size > MAX_CHARACTER_NAME)
        return LEY_CREATION_NAME_BANNED;
    for (size_t i = 0; i < server->plan->class_count; i++) {
        const ley_demo_class *class = &server->plan->classes[i];
        if (srv_is_creature(class) && !strcasecmp(class->name, name))
            return LEY_CREATION_NAME_BANNED;
    }
    if (ley_srv_find_player(server, name))
        return LEY_CREATION_NAME_IN_USE;
    LEY_EACH (account, &server->accounts) {
        for (uint32_t i = 0; i < (*account)->character_count; i++) {
            const srv_character *other = &(*account)->characters[i];
            if (!other->deleted && ley_srv_name_matches(other->name, name))
                return LEY_CREATION_NAME_IN_USE;
        }
    }
    return LEY_CREATION_OK;
}

static ley_msg_character_created create_character(ley_server *server, srv_account *account,
                                                  const ley_msg_character_create *request)
{
    const char *name = ley_text_to_utf8(request->name, &server->scratch);
    ley_creation_result result = check_name(server, name);
    if (result != LEY_CREATION_OK)
        return (ley_msg_character_created){.result = result};
    srv_character character = {.killer_status = LEY_KILLER_NO};
    if (account->character_count == CHARACTER_SLOTS ||
        !ley_srv_shape_character(server, request, &character))
        return (ley_msg_character_created){.result = LEY_CREATION_CORRUPT};

    character.guid = FIRST_CHARACTER_GUID + server->characters_made++;
    character.name = ley_format(&server->arena, "%s%s", server->desc.no_admins ? "" : "+", name);
    account->characters[account->character_count++] = character;
    /* ACE's answer has the name as it was asked for, without the '+'. */
    return (ley_msg_character_created){LEY_CREATION_OK,
                                       {.guid = character.guid, .name = request->name}};
}

/* ACE wants the account spelt as it was in the character list. */
static bool is_own_account(ley_server *server, const srv_session *session, ley_text account)
{
    return !strcmp(session->account->name, ley_text_to_utf8(account, &server->scratch));
}

static void answer_creation(ley_server *server, srv_session *session,
                            const ley_msg_character_create *request)
{
    if (!is_own_account(server, session, request->account))
        return;
    ley_message answer = {LEY_MSG_CHARACTER_CREATED,
                          .character_created = create_character(server, session->account, request)};
    ley_srv_send(session, answer);
    if (answer.character_created.result == LEY_CREATION_NAME_IN_USE)
        ley_srv_send(session, answer); /* ACE checks twice, and answers twice */
}

static srv_character *own_character(const srv_session *session, uint32_t guid)
{
    for (uint32_t i = 0; i < session->account->character_count; i++) {
        if (session->account->characters[i].guid == guid)
            return &session->account->characters[i];
    }
    return NULL;
}

static void refuse(srv_session *session, ley_character_error code)
{
    ley_srv_send(session, (ley_message){LEY_MSG_CHARACTER_ERROR, .code = code});
}

static void choose_character(ley_server *server, srv_session *session, ley_msg_enter_world request)
{
    srv_character *character = own_character(session, request.guid);
    if (!character || character->deleted || !is_own_account(server, session, request.account))
        refuse(session, LEY_CHARACTER_NOT_OWNED);
    else if (ley_srv_find(server, request.guid))
        refuse(session, LEY_CHARACTER_STILL_IN_WORLD);
    else
        ley_srv_enter_world(server, session, character);
}

static void delete_character(ley_server *server, srv_session *session,
                             ley_msg_character_delete request)
{
    srv_account *account = session->account;
    if (!is_own_account(server, session, request.account) ||
        request.slot >= account->character_count || account->characters[request.slot].deleted) {
        refuse(session, LEY_CHARACTER_CANNOT_DELETE);
        return;
    }
    account->characters[request.slot].deleted = true;
    account->characters[request.slot].gone_at = server->now + RESTORE_TIME;
    ley_srv_send(session, (ley_message){.kind = LEY_MSG_CHARACTER_DELETED});
    ley_srv_show_characters(server, session);
}

/* As on ACE, a deleted character's name is free for another to take. */
static void restore_character(ley_server *server, srv_session *session, uint32_t guid)
{
    srv_character *character = own_character(session, guid);
    if (!character || !character->deleted || character->gone_at <= server->now) {
        refuse(session, LEY_CHARACTER_NOT_OWNED);
        return;
    }
    ley_creation_result result = check_name(server, character->name + (*character->name == '+'));
    character->deleted = result != LEY_CREATION_OK;
    ley_srv_send(session, (ley_message){LEY_MSG_CHARACTER_CREATED,
                                        .character_created = {result, listed(server, character)}});
}

void ley_srv_lobby_message(ley_server *server, srv_session *session, const ley_message *message)
{
    switch (message->kind) {
    case LEY_MSG_DATA_VERSIONS:
        compare_data(server, session, &message->data_versions);
        break;
    case LEY_MSG_CHARACTER_CREATE:
        answer_creation(server, session, &message->character_create);
        break;
    case LEY_MSG_CHARACTER_DELETE:
        delete_character(server, session, message->character_delete);
        break;
    case LEY_MSG_CHARACTER_RESTORE:
        restore_character(server, session, message->guid);
        break;
    case LEY_MSG_ENTER_WORLD_REQUEST:
        ley_srv_send(session, (ley_message){.kind = LEY_MSG_ENTER_WORLD_READY});
        break;
    case LEY_MSG_ENTER_WORLD:
        choose_character(server, session, message->enter_world);
        break;
    default:
        break;
    }
}
