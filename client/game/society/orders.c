/* Retail's /allegiance and its orders. The server judges who may give each, and answers in chat. */
#include "decrees.h"
#include "game_state.h"

/* clang-format off */
static const ley_decree orders[] = {
    {{"info"},                      LEY_TAKES_NAME,         LEY_MSG_ALLEGIANCE_QUERY,      .help = "Shows a member's patron and vassals."},
    {{"hometown ho"},               LEY_TAKES_NOTHING,      .help = "Recalls you to the bindstone.", {.kind = LEY_COMMAND_RECALL_HOMETOWN}},
    {{"broadcast br"},              LEY_TAKES_TEXT,         .help = "Speaks to every member.", {LEY_COMMAND_SAY_ON, .name = "broadcast"}},
    {{"motd"},                      LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_QUERY_MOTD, .help = "Shows the message of the day."},
    {{"motd", "set"},               LEY_TAKES_TEXT,         LEY_MSG_ALLEGIANCE_SET_MOTD,   .help = "Changes it."},
    {{"motd", "clear"},             LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_CLEAR_MOTD, .help = "Removes it."},
    {{"name"},                      LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_QUERY_NAME, .help = "Shows the allegiance's name."},
    {{"name", "set"},               LEY_TAKES_TEXT,         LEY_MSG_ALLEGIANCE_SET_NAME,   .help = "Changes it."},
    {{"name", "clear"},             LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_CLEAR_NAME, .help = "Removes it."},
    {{"officer"},                   LEY_TAKES_NOTHING,      LEY_MSG_LIST_OFFICERS,         .help = "Lists the officers."},
    {{"officer", "list"},           LEY_TAKES_NOTHING,      .kind = LEY_MSG_LIST_OFFICERS},
    {{"officer", "set add"},        LEY_TAKES_LEVEL_NAME,   LEY_MSG_SET_OFFICER,           .help = "Makes a speaker, a seneschal or a castellan."},
    {{"officer", "remove"},         LEY_TAKES_NAME,         LEY_MSG_REMOVE_OFFICER,        .help = "Takes an office away."},
    {{"officer", "clear"},          LEY_TAKES_NOTHING,      LEY_MSG_CLEAR_OFFICERS,        .help = "Takes every office away."},
    {{"title"},                     LEY_TAKES_NOTHING,      LEY_MSG_LIST_OFFICER_TITLES,   .help = "Lists what the officers are called."},
    {{"title", "list"},             LEY_TAKES_NOTHING,      .kind = LEY_MSG_LIST_OFFICER_TITLES},
    {{"title", "set"},              LEY_TAKES_LEVEL_TEXT,   LEY_MSG_SET_OFFICER_TITLE,     .help = "Renames an office."},
    {{"title", "clear"},            LEY_TAKES_NOTHING,      LEY_MSG_CLEAR_OFFICER_TITLES,  .help = "Restores the usual names."},
    {{"boot", "-account"},          LEY_TAKES_NAME_FLAGGED, LEY_MSG_ALLEGIANCE_BOOT,       .value = true, .help = "Expels a member's whole account."},
    {{"boot"},                      LEY_TAKES_NAME_FLAGGED, LEY_MSG_ALLEGIANCE_BOOT,       .help = "Expels a member, with those who follow them."},
    {{"ban"},                       LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_LIST_BANS,  .help = "Lists those who may not join."},
    {{"ban", "list"},               LEY_TAKES_NOTHING,      .kind = LEY_MSG_ALLEGIANCE_LIST_BANS},
    {{"ban", "add"},                LEY_TAKES_NAME,         LEY_MSG_ALLEGIANCE_BAN,        .help = "Expels someone for good."},
    {{"ban", "remove"},             LEY_TAKES_NAME,         LEY_MSG_ALLEGIANCE_UNBAN,      .help = "Lifts a ban."},
    {{"chat ch", "on"},             LEY_TAKES_NOTHING,      .help = "Listens to the allegiance's channel.", {LEY_COMMAND_LISTEN, .name = "allegiance", .on = true}},
    {{"chat ch", "off"},            LEY_TAKES_NOTHING,      .help = "Stops listening to it.", {LEY_COMMAND_LISTEN, .name = "allegiance"}},
    {{"chat ch", "kick boot"},      LEY_TAKES_NAME_REASON,  LEY_MSG_ALLEGIANCE_CHAT_BOOT,  .help = "Shuts a member out of it."},
    {{"chat ch", "gag"},            LEY_TAKES_NAME_FLAGGED, LEY_MSG_ALLEGIANCE_GAG,        .value = true, .help = "Does so for five minutes."},
    {{"chat ch", "ungag"},          LEY_TAKES_NAME_FLAGGED, LEY_MSG_ALLEGIANCE_GAG,        .help = "Ends a gag."},
    {{"lock"},                      LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_CHECK,          .help = "Says whether newcomers are refused."},
    {{"lock", "check"},             LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       .value = LEY_ALLEGIANCE_LOCK_CHECK},
    {{"lock", "on"},                LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_ON,             .help = "Refuses them."},
    {{"lock", "off"},               LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_OFF,            .help = "Admits them."},
    {{"lock", "toggle"},            LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_TOGGLE,         .help = "Changes from one to the other."},
    {{"lock", "bypass"},            LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_LIST_APPROVED,  .help = "Lists those who may join despite the lock."},
    {{"lock", "bypass", "clear"},   LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_LOCK,       LEY_ALLEGIANCE_LOCK_CLEAR_APPROVED, .help = "Empties that list."},
    {{"lock", "bypass"},            LEY_TAKES_NAME,         LEY_MSG_ALLEGIANCE_APPROVE,    .help = "Adds to it."},
    {{"house"},                     LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_HOUSE_CHECK,   .help = "Says what members may do in the monarch's house."},
    {{"house", "guest", "open"},    LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_HOUSE_OPEN,    .help = "Lets them in."},
    {{"house", "guest", "close"},   LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_HOUSE_CLOSE,   .help = "Keeps them out."},
    {{"house", "storage", "open"},  LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_STORAGE_OPEN,  .help = "Lets them use its storage."},
    {{"house", "storage", "close"}, LEY_TAKES_NOTHING,      LEY_MSG_ALLEGIANCE_HOUSE,      LEY_ALLEGIANCE_STORAGE_CLOSE, .help = "Keeps them from it."},
};
/* clang-format on */

void ley_do_manage_allegiance(ley_game *game, const ley_command *command)
{
    ley_decree_issue(game, "/allegiance", orders, LEY_COUNT(orders), command->text);
}
