/* Retail's slash commands for talking, and for choosing whom to hear. */
#include "game_state.h"

#include <leyline/preferences.h>
#include <leyline/target.h>

static bool obey(ley_game *game, ley_command command)
{
    ley_game_obey(game, command);
    return true;
}

static bool ask(ley_game *game, ley_message message)
{
    ley_game_send(game, &message);
    return true;
}

static bool say(ley_game *game, const char *text)
{
    return *text && obey(game, (ley_command){LEY_COMMAND_SAY, .text = text});
}

static bool tell(ley_game *game, const char *text)
{
    const char *name = ley_take_until(game, &text, ",");
    return *name && *text &&
           obey(game, (ley_command){LEY_COMMAND_TELL, .name = name, .text = text});
}

static bool tell_selected(ley_game *game, const char *text)
{
    return *text && obey(game, (ley_command){LEY_COMMAND_TELL_TO,
                                             .guid = ley_game_target(game).guid, .text = text});
}

static bool reply(ley_game *game, const char *text)
{
    return *text && obey(game, (ley_command){LEY_COMMAND_REPLY, .text = text});
}

static bool retell(ley_game *game, const char *text)
{
    const ley_acquaintance *told = &game->talk.told;
    return *text && obey(game, (ley_command){LEY_COMMAND_TELL, .guid = told->guid,
                                             .name = told->name, .text = text});
}

static bool emote(ley_game *game, const char *text)
{
    return *text && obey(game, (ley_command){LEY_COMMAND_EMOTE, .text = text});
}

static bool poses(ley_game *game, const char *arguments)
{
    (void)arguments;
    ley_poses_list(game);
    return true;
}

static bool join(ley_game *game, const char *name)
{
    return *name && obey(game, (ley_command){LEY_COMMAND_LISTEN, .name = name, .on = true});
}

static bool leave(ley_game *game, const char *name)
{
    return *name && obey(game, (ley_command){LEY_COMMAND_LISTEN, .name = name});
}

static bool list(ley_game *game, const char *title, const ley_acquaintances *people)
{
    ley_chat_print(game, LEY_CHAT_SYSTEM, "%s: %zu", title, people->count);
    LEY_EACH (one, people)
        ley_chat_print(game, LEY_CHAT_SYSTEM, "  %s%s%s", one->name, one->online ? " (online)" : "",
                       one->whole_account ? " (whole account)" : "");
    return true;
}

/* "add NAME" or "remove NAME" */
static bool add_or_remove(ley_game *game, ley_command_kind kind, const char *name)
{
    const char *verb = ley_take_until(game, &name, " ");
    return *name && ley_word_among(verb, "add remove") &&
           obey(game, (ley_command){kind, .name = name, .on = ley_word_among(verb, "add")});
}

static bool friends(ley_game *game, const char *arguments)
{
    if (!*arguments || ley_word_among(arguments, "online"))
        return list(game, "Friends", &game->talk.friends);
    if (ley_word_among(arguments, "old"))
        return ask(game, (ley_message){.kind = LEY_MSG_FRIENDS_COMMAND});
    if (ley_word_among(arguments, "clear"))
        return ask(game, (ley_message){.kind = LEY_MSG_CLEAR_FRIENDS});
    return add_or_remove(game, LEY_COMMAND_BEFRIEND, arguments);
}

/* The ley_chat_type that a word such as -tell names, or 0. */
static uint32_t type_called(const char *word)
{
    static const char *const names[] = {
        [LEY_CHAT_SPEECH] = "speech",
        [LEY_CHAT_TELL] = "tell",
        [LEY_CHAT_COMBAT] = "combat",
        [LEY_CHAT_MAGIC] = "magic",
        [LEY_CHAT_EMOTE] = "emote",
        [LEY_CHAT_APPRAISAL] = "appraisal",
        [LEY_CHAT_SPELLCASTING] = "spellcasting",
        [LEY_CHAT_ALLEGIANCE] = "allegiance",
        [LEY_CHAT_FELLOWSHIP] = "fellowship",
        [LEY_CHAT_COMBAT_ENEMY] = "combat_enemy",
        [LEY_CHAT_COMBAT_SELF] = "combat_self",
        [LEY_CHAT_RECALL] = "recall",
        [LEY_CHAT_CRAFT] = "craft",
        [LEY_CHAT_SALVAGING] = "salvaging",
    };
    for (uint32_t type = 0; type < LEY_COUNT(names); type++)
        if (names[type] && ley_word_among(word + (*word == '-'), names[type]))
            return type;
    return 0;
}

static bool set_squelch(ley_game *game, const char *name, bool on)
{
    if (!*name)
        return list(game, "Squelched", &game->talk.squelched);
    const char *flag = *name == '-' ? ley_take_until(game, &name, " ") : "";
    ley_command command = {LEY_COMMAND_SQUELCH, .name = name, .on = on, .id = type_called(flag)};
    if (ley_word_among(flag, "-account"))
        command.kind = LEY_COMMAND_SQUELCH_ACCOUNT;
    else if (*flag && !command.id)
        return false;
    return *name && obey(game, command);
}

static bool squelch(ley_game *game, const char *arguments)
{
    return set_squelch(game, arguments, true);
}

static bool unsquelch(ley_game *game, const char *arguments)
{
    return set_squelch(game, arguments, false);
}

static bool filter(ley_game *game, const char *type)
{
    return type_called(type) &&
           obey(game, (ley_command){LEY_COMMAND_FILTER, .id = type_called(type), .on = true});
}

static bool unfilter(ley_game *game, const char *type)
{
    return type_called(type) &&
           obey(game, (ley_command){LEY_COMMAND_FILTER, .id = type_called(type)});
}

static bool away(ley_game *game, const char *text)
{
    const char *verb = ley_take_until(game, &text, " ");
    bool on = *verb ? !ley_word_among(verb, "off") : !game->talk.away;
    return (!*verb || ley_word_among(verb, "on off msg")) &&
           obey(game, (ley_command){LEY_COMMAND_AWAY, .on = on, .text = text});
}

static bool permit(ley_game *game, const char *arguments)
{
    return add_or_remove(game, LEY_COMMAND_PERMIT, arguments);
}

static bool consent(ley_game *game, const char *name)
{
    const char *verb = ley_take_until(game, &name, " ");
    if (ley_word_among(verb, "on off"))
        return obey(game,
                    (ley_command){LEY_COMMAND_SET_OPTION, .id = LEY_OPTION_ACCEPT_CORPSE_PERMITS,
                                  .on = ley_word_among(verb, "on")});
    if (ley_word_among(verb, "who"))
        return ask(game, (ley_message){.kind = LEY_MSG_LIST_CONSENT});
    if (ley_word_among(verb, "clear"))
        return ask(game, (ley_message){.kind = LEY_MSG_CLEAR_CONSENT});
    return ley_word_among(verb, "remove") && *name &&
           ask(game, (ley_message){LEY_MSG_REMOVE_CONSENT, .name = ley_wire_text(game, name)});
}

#define TYPES                                                                                      \
    "speech, tell, emote, combat, combat_self, combat_enemy, magic, spellcasting, recall, "        \
    "appraisal, craft, salvaging, allegiance or fellowship"

const ley_slash ley_talk_slashes[] = {
    {"help ?", "[COMMAND]", "Explains the commands.", .run = ley_slash_help},
    {"say s", "TEXT", "Speaks to those nearby.", .run = say},
    {"tell t send whisper w", "NAME, TEXT", "Speaks to one player, anywhere.", .run = tell},
    {"st", "TEXT", "Speaks to whoever is selected.", .run = tell_selected},
    {"reply r rp", "TEXT", "Answers the last tell.", .run = reply},
    {"retell rt", "TEXT", "Speaks again to whoever you last told.", .run = retell},
    {"emote e em me", "TEXT", "Says what you are doing.", .run = emote},
    {"poses emotes", "", "Lists the poses, which go between stars.", .run = poses},
    {"join on", "CHANNEL", "Listens to a channel.", .run = join},
    {"leave off", "CHANNEL", "Stops listening to a channel.", .run = leave},
    {"clist index", "[CHANNEL]", "For staff: lists the channels, or who is on one.",
     .run = ley_channels_ask},
    {"friends", "[add NAME | remove NAME | clear]", "Lists or changes your friends.",
     .run = friends},
    {"squelch", "[-account | -TYPE] [NAME]", "Stops hearing someone, or lists those squelched.",
     .run = squelch},
    {"unsquelch", "[-account | -TYPE] NAME", "Hears someone again.", .run = unsquelch},
    {"filter", "TYPE", "Stops hearing one of " TYPES ".", .run = filter},
    {"unfilter", "TYPE", "Hears a type of line again.", .run = unfilter},
    {"afk away", "[on | off | msg TEXT]", "Tells those who write to you that you are away.",
     .run = away},
    {"permit", "add NAME | remove NAME", "Lets someone loot your corpse.", .run = permit},
    {"consent", "on | off | who | clear | remove NAME", "Whose corpses you may loot.",
     .run = consent},
    {"version", "", "Asks for the server's version.", .asks = LEY_MSG_QUERY_VERSION},
    {"ping", "", "Times the server's answer.", .asks = LEY_MSG_PING},
    {0},
};
