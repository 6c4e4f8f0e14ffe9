/* Chat channels and rooms, friends, squelches, being away, and who may loot one's corpse. ACE
 * answers most of these requests only with a line of chat. */
#pragma once

#include <leyline/message_item.h>

/* clang-format off */
#define LEY_SOCIAL_MESSAGES(X) \
    X(CHANNEL_SAY,       SERVER, LEY_ACTION(0x0147), ACTION,  "ChatChannel",                 channel_chat) \
    X(HEAR_CHANNEL,      CLIENT, LEY_EVENT(0x0147),  UI,      "ChannelBroadcast",            channel_chat) \
    X(JOIN_CHANNEL,      SERVER, LEY_ACTION(0x0145), ACTION,  "AddChannel",                  value) \
    X(LEAVE_CHANNEL,     SERVER, LEY_ACTION(0x0146), ACTION,  "RemoveChannel",               value) \
    X(QUERY_LISTENERS,   SERVER, LEY_ACTION(0x0148), ACTION,  "ListChannels",                value) \
    X(LISTENERS,         CLIENT, LEY_EVENT(0x0148),  UI,      "ChannelList",                 names) \
    X(QUERY_CHANNELS,    SERVER, LEY_ACTION(0x0149), ACTION,  "IndexChannels",               none) \
    X(CHANNELS,          CLIENT, LEY_EVENT(0x0149),  UI,      "ChannelIndex",                names) \
    X(ROOMS,             CLIENT, LEY_EVENT(0x0295),  UI,      "SetTurbineChatChannels",      rooms) \
    X(ROOM_SAY,          SERVER, 0xF7DE,             LOGIN,   "TurbineChat",                 room_chat) \
    X(HEAR_ROOM,         CLIENT, 0xF7DE,             LOGIN,   "TurbineChat",                 room_chat) \
    \
    X(ADD_FRIEND,        SERVER, LEY_ACTION(0x0018), ACTION,  "AddFriend",                   name) \
    X(REMOVE_FRIEND,     SERVER, LEY_ACTION(0x0017), ACTION,  "RemoveFriend",                guid) \
    X(CLEAR_FRIENDS,     SERVER, LEY_ACTION(0x0025), ACTION,  "RemoveAllFriends",            none) \
    X(FRIENDS,           CLIENT, LEY_EVENT(0x0021),  UI,      "FriendsListUpdate",           friends) \
    X(FRIENDS_COMMAND,   SERVER, 0xF7CD,             CONTROL, "FriendsOld",                  named) \
    X(SQUELCH_CHARACTER, SERVER, LEY_ACTION(0x0058), ACTION,  "ModifyCharacterSquelch",      squelch) \
    X(SQUELCH_ACCOUNT,   SERVER, LEY_ACTION(0x0059), ACTION,  "ModifyAccountSquelch",        squelch) \
    X(SQUELCH_EVERYONE,  SERVER, LEY_ACTION(0x005B), ACTION,  "ModifyGlobalSquelch",         squelch) \
    X(SQUELCHES,         CLIENT, LEY_EVENT(0x01F4),  UI,      "SetSquelchDB",                squelches) \
    X(SET_AWAY,          SERVER, LEY_ACTION(0x000F), ACTION,  "SetAfkMode",                  on) \
    X(SET_AWAY_MESSAGE,  SERVER, LEY_ACTION(0x0010), ACTION,  "SetAfkMessage",               text) \
    \
    X(PERMIT,            SERVER, LEY_ACTION(0x0219), ACTION,  "AddPlayerPermission",         name) \
    X(UNPERMIT,          SERVER, LEY_ACTION(0x021A), ACTION,  "RemovePlayerPermission",      name) \
    X(LIST_CONSENT,      SERVER, LEY_ACTION(0x0217), ACTION,  "DisplayPlayerConsentList",    none) \
    X(REMOVE_CONSENT,    SERVER, LEY_ACTION(0x0218), ACTION,  "RemoveFromPlayerConsentList", name) \
    X(CLEAR_CONSENT,     SERVER, LEY_ACTION(0x0216), ACTION,  "ClearPlayerConsentList",      none) \
    \
    X(PING,              SERVER, LEY_ACTION(0x01E9), ACTION,  "PingRequest",                 none) \
    X(PONG,              CLIENT, LEY_EVENT(0x01EA),  UI,      "PingResponse",                none) \
    X(QUERY_AGE,         SERVER, LEY_ACTION(0x01C2), ACTION,  "QueryAge",                    guid) \
    X(AGE,               CLIENT, LEY_EVENT(0x01C3),  UI,      "QueryAgeResponse",            named_text) \
    X(QUERY_BIRTH,       SERVER, LEY_ACTION(0x01C4), ACTION,  "QueryBirth",                  guid) \
    X(QUERY_VERSION,     SERVER, 0xF7CC,             CONTROL, "GetServerVersion",            none)
/* clang-format on */

/* QUERY_AGE and QUERY_BIRTH take the guid 0: ACE reads a string there, and answers only about the
 * player. */

/* A name and a number: a player and a right given (1) or taken (0), a player and an officer's
 * level, a level and its title, or a new fellowship and whether it shares experience. */
typedef struct {
    ley_text name;
    uint32_t value;
} ley_msg_named;

/* A player, and their age or the reason for booting them. */
typedef struct {
    ley_text name, text;
} ley_msg_named_text;

typedef struct {
    uint32_t count;
    ley_text *items;
} ley_text_list;

typedef struct {
    ley_text_list list;
    ley_bytes more; /* CHANNELS: ACE adds a list for each further staff role that one holds */
} ley_msg_names;

/* The older channels. Those up to HELP are for staff. */
enum {
    LEY_WIRE_CHANNEL_ABUSE = 0x00000001,
    LEY_WIRE_CHANNEL_ADMIN = 0x00000002,
    LEY_WIRE_CHANNEL_AUDIT = 0x00000004,
    LEY_WIRE_CHANNEL_ADVOCATE1 = 0x00000008,
    LEY_WIRE_CHANNEL_ADVOCATE2 = 0x00000010,
    LEY_WIRE_CHANNEL_ADVOCATE3 = 0x00000020,
    LEY_WIRE_CHANNEL_SENTINEL = 0x00000200,
    LEY_WIRE_CHANNEL_HELP = 0x00000400,
    LEY_WIRE_CHANNEL_FELLOWSHIP = 0x00000800,
    LEY_WIRE_CHANNEL_VASSALS = 0x00001000,
    LEY_WIRE_CHANNEL_PATRON = 0x00002000,
    LEY_WIRE_CHANNEL_MONARCH = 0x00004000,
    LEY_WIRE_CHANNEL_COVASSALS = 0x01000000,
    LEY_WIRE_CHANNEL_ALLEGIANCE_BROADCAST = 0x02000000,
    LEY_WIRE_CHANNEL_FELLOWSHIP_BROADCAST = 0x04000000,
};

typedef struct {
    uint32_t channel; /* LEY_WIRE_CHANNEL_... */
    ley_text name;    /* HEAR_CHANNEL: the speaker's, or empty for the player's own words */
    ley_text text;
} ley_msg_channel_chat;

typedef enum {
    LEY_ROOM_ALLEGIANCE = 1,
    LEY_ROOM_GENERAL,
    LEY_ROOM_TRADE,
    LEY_ROOM_LFG,
    LEY_ROOM_ROLEPLAY,
    LEY_ROOM_SOCIETY, /* the player's own, which is one of the next three */
    LEY_ROOM_CELESTIAL_HAND,
    LEY_ROOM_ELDRYTCH_WEB,
    LEY_ROOM_RADIANT_BLOOD,
    LEY_ROOM_OLTHOI,
    LEY_ROOM_TYPES
} ley_room_type;

typedef struct {
    uint32_t ids[LEY_ROOM_TYPES]; /* by ley_room_type; 0 where the player has no such room */
} ley_msg_rooms;

enum { LEY_ROOM_LINE = 1, LEY_ROOM_REQUEST = 3, LEY_ROOM_RECEIPT = 5 };
enum { LEY_ROOM_BY_TYPE = 1, LEY_ROOM_BY_ID };

/* Turbine chat. The client sends a REQUEST; the server sends it a RECEIPT, and everyone in the room
 * a LINE. To speak, set `form`, `dispatch`, `context`, `room`, `type`, `guid` and `text`. */
typedef struct {
    uint32_t form;     /* LEY_ROOM_LINE, _REQUEST or _RECEIPT */
    uint32_t dispatch; /* LEY_ROOM_BY_... */
    uint32_t context;  /* any number, which the receipt repeats */
    uint32_t room;     /* an id from ROOMS */
    uint32_t type;     /* a ley_room_type */
    uint32_t guid;     /* the speaker's */
    /* UTF-16 on the wire. A character that Windows-1252 lacks is read as '?'. */
    ley_text name, text;
    uint32_t result;
    /* ACE reads none of these. Encoding works out a size that is left 0. */
    uint32_t size, payload_size, route[5], response_id, method_id;
} ley_msg_room_chat;

typedef struct {
    uint32_t guid, is_online, appears_offline;
    ley_text name;
    ley_guid_list friends, friend_of; /* ACE leaves them empty */
} ley_wire_friend;

enum {
    LEY_FRIENDS_ALL = 0,
    LEY_FRIENDS_ADDED = 1,
    LEY_FRIENDS_REMOVED = 2,
    LEY_FRIENDS_CHANGED = 4, /* logged in or out */
};

typedef struct {
    uint32_t count;
    ley_wire_friend *items;
    uint32_t change; /* LEY_FRIENDS_... */
} ley_msg_friends;

#define LEY_SQUELCH_ALL_TYPES 1

typedef struct {
    uint32_t on;
    uint32_t guid; /* SQUELCH_CHARACTER: 0 to go by the name */
    ley_text name; /* not SQUELCH_EVERYONE */
    uint32_t type; /* not SQUELCH_ACCOUNT: a ley_chat_type, or LEY_SQUELCH_ALL_TYPES */
} ley_msg_squelch;

typedef struct {
    uint32_t guid;
    uint32_t mask_count;
    uint32_t *masks; /* a bit for each ley_chat_type; ACE repeats its first word */
    ley_text name;
    uint32_t whole_account;
} ley_wire_squelch;

typedef struct {
    uint16_t account_count, account_buckets, count, buckets;
    ley_msg_named *accounts; /* ACE lists accounts among the characters instead */
    ley_wire_squelch *characters;
    ley_wire_squelch everyone; /* it has no guid */
} ley_msg_squelches;
