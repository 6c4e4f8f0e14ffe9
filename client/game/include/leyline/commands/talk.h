/* Commands for chat, and what the server tells and asks the player. See command.h. */
#pragma once

/* clang-format off */
#define LEY_TALK_COMMANDS(X) \
    X(SAY,             say,             IN_WORLD, "text") /* with @ or / before it, a server's command */ \
    X(TYPE,            type,            IN_WORLD, "text") /* as in the chat box: speech, a *pose* or any command */ \
    X(TELL,            tell,            IN_WORLD, "name text") \
    X(TELL_TO,         tell_to,         IN_WORLD, "guid text") /* any creature nearby */ \
    X(REPLY,           reply,           IN_WORLD, "text") /* to the last tell */ \
    X(EMOTE,           emote,           IN_WORLD, "text") \
    X(POSE,            pose,            IN_WORLD, "name") \
    X(SAY_ON,          say_on,          IN_WORLD, "name text") /* a channel */ \
    X(LISTEN,          listen,          IN_WORLD, "name on") /* to a channel */ \
    X(BEFRIEND,        befriend,        IN_WORLD, "name on") \
    X(SQUELCH,         squelch,         IN_WORLD, "name on id") /* one ley_chat_type, or 0 for all */ \
    X(SQUELCH_ACCOUNT, squelch_account, IN_WORLD, "name on") \
    X(FILTER,          filter,          IN_WORLD, "id on") /* a ley_chat_type, from everyone */ \
    X(AWAY,            away,            IN_WORLD, "on text") \
    X(PERMIT,          permit,          IN_WORLD, "name on") /* to loot one's corpse */ \
    X(ANSWER,          answer,          IN_WORLD, "on") /* the question that is waiting */
/* clang-format on */
