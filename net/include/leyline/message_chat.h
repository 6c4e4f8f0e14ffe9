/* Words between players, and from the server. */
#pragma once

#include <leyline/codec.h>

/* clang-format off */
#define LEY_CHAT_MESSAGES(X) \
    X(TALK,               SERVER, LEY_ACTION(0x0015), ACTION, "Talk",                  text) \
    X(TELL,               SERVER, LEY_ACTION(0x005D), ACTION, "Tell",                  tell) \
    X(TELL_OBJECT,        SERVER, LEY_ACTION(0x0032), ACTION, "TalkDirect",            tell) \
    X(EMOTE,              SERVER, LEY_ACTION(0x01DF), ACTION, "Emote",                 text) \
    X(SOUL_EMOTE,         SERVER, LEY_ACTION(0x01E1), ACTION, "SoulEmote",             text) \
    X(HEAR_SPEECH,        CLIENT, 0x02BB,             UI,     "HearSpeech",            speech) \
    X(HEAR_RANGED_SPEECH, CLIENT, 0x02BC,             UI,     "HearRangedSpeech",      speech) \
    X(HEAR_TELL,          CLIENT, LEY_EVENT(0x02BD),  UI,     "Tell",                  speech) \
    X(HEAR_EMOTE,         CLIENT, 0x01E0,             UI,     "EmoteText",             emote) \
    X(HEAR_SOUL_EMOTE,    CLIENT, 0x01E2,             UI,     "SoulEmote",             emote) \
    X(SYSTEM_CHAT,        CLIENT, 0xF7E0,             UI,     "ServerMessage",         system_chat) \
    X(TRANSIENT_STRING,   CLIENT, LEY_EVENT(0x02EB),  UI,     "TransientString",       text) \
    X(POPUP_STRING,       CLIENT, LEY_EVENT(0x0004),  UI,     "PopupString",           text) \
    X(WEENIE_ERROR,       CLIENT, LEY_EVENT(0x028A),  UI,     "WeenieError",           weenie_error) \
    X(WEENIE_ERROR_TEXT,  CLIENT, LEY_EVENT(0x028B),  UI,     "WeenieErrorWithString", weenie_error)
/* clang-format on */

/* What a line is, which decides its colour and its window. */
typedef enum {
    LEY_CHAT_BROADCAST = 0x00,
    LEY_CHAT_SPEECH = 0x02,
    LEY_CHAT_TELL = 0x03,
    LEY_CHAT_OUTGOING_TELL = 0x04,
    LEY_CHAT_SYSTEM = 0x05,
    LEY_CHAT_COMBAT = 0x06,
    LEY_CHAT_MAGIC = 0x07,
    LEY_CHAT_CHANNEL = 0x08,
    LEY_CHAT_SOCIAL = 0x0A, /* between patrons and vassals */
    LEY_CHAT_EMOTE = 0x0C,
    LEY_CHAT_ADVANCEMENT = 0x0D,
    LEY_CHAT_HELP = 0x0F,
    LEY_CHAT_APPRAISAL = 0x10,
    LEY_CHAT_SPELLCASTING = 0x11,
    LEY_CHAT_ALLEGIANCE = 0x12,
    LEY_CHAT_FELLOWSHIP = 0x13,
    LEY_CHAT_WORLD_BROADCAST = 0x14,
    LEY_CHAT_COMBAT_ENEMY = 0x15, /* blows at the player */
    LEY_CHAT_COMBAT_SELF = 0x16,  /* and by the player */
    LEY_CHAT_RECALL = 0x17,
    LEY_CHAT_CRAFT = 0x18,
    LEY_CHAT_SALVAGING = 0x19,
} ley_chat_type;

typedef struct {
    ley_text text;
    ley_text name; /* TELL */
    uint32_t guid; /* TELL_OBJECT */
} ley_msg_tell;

/* Any line that the player hears. An emote has no `type`, and system chat no speaker. */
typedef struct {
    ley_text text, name;
    uint32_t guid;           /* the speaker's */
    uint32_t type;           /* a ley_chat_type */
    float range;             /* HEAR_RANGED_SPEECH: metres */
    uint32_t target, secret; /* HEAR_TELL */
} ley_msg_speech;

typedef struct {
    uint32_t code; /* names a sentence that the client holds; many are mere notices */
    ley_text text; /* WEENIE_ERROR_TEXT: fills the sentence's blank */
} ley_msg_weenie_error;

/* Whether the bytes name one of ACE's commands that take a password. */
bool ley_mentions_password(ley_text text);
/* A line with stars for the arguments of such a command, so that it is as long as before; or else
 * the line itself. */
ley_text ley_without_password(ley_text line, ley_arena *arena);
