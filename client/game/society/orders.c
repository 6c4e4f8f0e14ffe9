/* Retail's /allegiance and its orders. The server judges who may give each, and answers in chat. */
#include "game_state.h"

#include <string.h>

/* What follows an order's words, and where it goes. */
typedef enum {
    NOTHING,      /* with the order's `value` */
    NAME,         /* alone */
    TEXT,         /* alone */
    NAME_FLAGGED, /* with the order's `value` */
    LEVEL_NAME,
    LEVEL_TEXT,
    NAME_REASON,
} shape;

static const char *const usages[] = {
    [NOTHING] = "",
    [NAME] = " NAME",
    [TEXT] = " TEXT",
    [NAME_FLAGGED] = " NAME",
    [LEVEL_NAME] = " 1|2|3 NAME",
    [LEVEL_TEXT] = " 1|2|3 TEXT",
    [NAME_REASON] = " NAME[, REASON]",
};

typedef struct {
    const char *words[3]; /* each with the words that may stand for it */
    shape shape;
    ley_message_kind kind;
    uint32_t value;
    const char *help; /* NULL for another way to say the order before */
    ley_command deed; /* if it has no `kind` */
} order;

/* The first that fits is the one meant. */
/* clang-format off */
static const order orders[] = {
    {{"info"},                      NAME,         LEY_MSG_ALLEGIANCE_QUERY,      .help = "Shows a member's patron and vassals."},
    {{"hometown ho"},               NOTHING,      .help = "Recalls you to the bindstone.", {.kind = LEY_COMMAND_RECALL_HOMETOWN}},
    {{"broadcast br"},              TEXT,         .help = "Speaks to every member.", {LEY_COMMAND_SAY_ON, .name = "broadcast"}},
    {{"motd"},                      NOTHING,      LEY_MSG_ALLEGIANCE_QUERY_MOTD, .help = "Shows the message of the day."},
    {{"motd", "set"},               TEXT,         LEY_MSG_ALLEGIANCE_SET_MOTD,   .help = "Changes it."},
    {{"motd", "clear"},             NOTHING,      LEY_MSG_ALLEGIANCE_CLEAR_MOTD, .help = "Removes it."},
    {{"name"},                      NOTHING,      LEY_MSG_ALLEGIANCE_QUERY_NAME, .help = "Shows the allegiance's name."},
    {{"name", "set"},               TEXT,         LEY_MSG_ALLEGIANCE_SET_NAME,   .help = "Changes it."},
    {{"name", "clear"},             NOTHING,      LEY_MSG_ALLEGIANCE_CLEAR_NAME, .help = "Removes it."},
    {{"officer"},                   NOTHING,      LEY_MSG_LIST_OFFICERS,         .help = "Lists the officers."},
    {{"officer", "list"},           NOTHING,      .kind = LEY_MSG_LIST_OFFICERS},
    {{"officer", "set add"},        LEVEL_NAME,   LEY_MSG_SET_OFFICER,           .help = "Makes a speaker, a seneschal or a castellan."},
    {{"officer", "remove"},         NAME,         LEY_MSG_REMOVE_OFFICER,        .help = "Takes an office away."},
    {{"officer", "clear"},          NOTHING,      LEY_MSG_CLEAR_OFFICERS,        .help = "Takes every office away."},
    {{"title"},                     NOTHING,      LEY_MSG_LIST_OFFICER_TITLES,   .help = "Lists what the officers are called."},
    {{"title", "list"},             NOTHING,      .kind = LEY_MSG_LIST_OFFICER_TITLES},
    {{"title", "set"},              LEVEL_TEXT,   LEY_MSG_SET_OFFICER_TITLE,     .help = "Renames an office."},
    {{"title", "clear"},            NOTHING,      LEY_MSG_CLEAR_OFFICER_TITLES,  .help = "Restores the usual names."},
    {{"boot", "-account"},          NAME_FLAGGED, LEY_MSG_ALLEGIANCE_BOOT,       .value = true, .help = "Expels a member's whole account."},
    {{"boot"},                      NAME_FLAGGED, LEY_MSG_ALLEGIANCE_BOOT,       .help = "Expels a member, with those who follow them."},
    {{"ban"},                       NOTHING,      LEY_MSG_ALLEGIANCE_LIST_BANS,  .help = "Lists those who may not join."},
    {{"ban", "list"},               NOTHING,      .kind = LEY_MSG_ALLEGIANCE_LIST_BANS},
    {{"ban", "add"},                NAME,         LEY_MSG_ALLEGIANCE_BAN,        .help = "Expels someone for good."},
    {{"ban", "remove"},             NAME,         LEY_MSG_ALLEGIANCE_UNBAN,      .help = "Lifts a ban."},
    {{"chat ch", "on"},             NOTHING,      .help = "Listens to the allegiance's channel.", {LEY_COMMAND_LISTEN, .name = "allegiance", .on = true}},
    {{"chat ch", "off"},            NOTHING,      .help = "Stops listening to it.", {LEY_COMMAND_LISTEN, .name = "allegiance"}},
    {{"chat ch", "kick boot"},      NAME_REASON,  LEY_MSG_ALLEGIANCE_CHAT_BOOT,  .help = "Shuts a member out of it."},
    {{"chat ch", "gag"},            NAME_FLAGGED, LEY_MSG_ALLEGIANCE_GAG,        .value = true, .help = "Does so for five minutes."},
    {{"chat ch", "ungag"},          NAME_FLAGGED, LEY_MSG_ALLEGIANCE_GAG,        .help = "Ends a gag."},
    {{"lock"},                      NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_CHECK,          .help = "Says whether newcomers are refused."},
    {{"lock", "check"},             NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       .value = LEY_ALLEGIANCE_LOCK_CHECK},
    {{"lock", "on"},                NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_ON,             .help = "Refuses them."},
    {{"lock", "off"},               NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_OFF,            .help = "Admits them."},
    {{"lock", "toggle"},            NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_TOGGLE,         .help = "Changes from one to the other."},
    {{"lock", "bypass"},            NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_LIST_APPROVED,  .help = "Lists those who may join despite the lock."},
    {{"lock", "bypass", "clear"},   NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_CLEAR_APPROVED, .help = "Empties that list."},
    {{"lock", "bypass"},            NAME,         LEY_MSG_ALLEGIANCE_APPROVE,    .help = "Adds to it."},
    {{"house"},                     NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_HOUSE_CHECK,   .help = "Says what members may do in the monarch's house."},
    {{"house", "guest", "open"},    NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_HOUSE_OPEN,    .help = "Lets them in."},
    {{"house", "guest", "close"},   NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_HOUSE_CLOSE,   .help = "Keeps them out."},
    {{"house", "storage", "open"},  NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_STORAGE_OPEN,  .help = "Lets them use its storage."},
    {{"house", "storage", "close"}, NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_STORAGE_CLOSE, .help = "Keeps them from it."},
};
/* clang-format on */

/* False if the arguments are not of the order's shape. */
static bool compose(ley_game *game, const order *given, const char *rest, ley_message *message)
{
    *message = (ley_message){.kind = given->kind};
    uint32_t value = given->value;
    if (given->shape == LEVEL_NAME || given->shape == LEVEL_TEXT) {
        const char *level = ley_take_until(game, &rest, " ");
        if (!ley_word_among(level, "1 2 3"))
            return false;
        value = (uint32_t)(*level - '0');
    }
    ley_text said =
        ley_wire_text(game, ley_take_until(game, &rest, given->shape == NAME_REASON ? "," : ""));
    if (given->shape == NOTHING)
        message->value = value;
    else if (given->shape == NAME || given->shape == TEXT)
        message->text = said;
    else if (given->shape == NAME_REASON)
        message->named_text =
            (ley_msg_named_text){said, ley_wire_text(game, *rest ? rest : "No reason given.")};
    else
        message->named = (ley_msg_named){said, value};
    if (given->shape == NOTHING || !said.size)
        return given->shape == NOTHING && !said.size;
    return given->shape != NAME_FLAGGED || said.bytes[0] != '-'; /* a flag, and no name */
}

static bool try_order(ley_game *game, const order *given, const char *line)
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

static void explain(ley_game *game, const order *given)
{
    const char *words = "/allegiance";
    for (size_t i = 0; i < LEY_COUNT(given->words) && given->words[i]; i++)
        words = ley_format(&game->scratch, "%s %.*s", words, (int)strcspn(given->words[i], " "),
                           given->words[i]);
    ley_chat_print(game, LEY_CHAT_HELP, "%s%s: %s", words, usages[given->shape], given->help);
}

/* What fits no order is answered with those that begin as it does, or else with them all. */
void ley_do_manage_allegiance(ley_game *game, const ley_command *command)
{
    const char *rest = command->text, *subject = ley_take_until(game, &rest, " ");
    bool is_known = false;
    for (size_t i = 0; i < LEY_COUNT(orders); i++) {
        if (try_order(game, &orders[i], command->text))
            return;
        is_known |= ley_word_among(subject, orders[i].words[0]);
    }
    for (size_t i = 0; i < LEY_COUNT(orders); i++)
        if (orders[i].help && (!is_known || ley_word_among(subject, orders[i].words[0])))
            explain(game, &orders[i]);
}
