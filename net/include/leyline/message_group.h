/* Players together: fellowships, allegiances and secure trade. Invitations to the first two arrive
 * as a CONFIRM_REQUEST, and ACE answers most allegiance commands only with a line of chat. */
#pragma once

#include <leyline/message_social.h>

/* clang-format off */
#define LEY_GROUP_MESSAGES(X) \
    X(FELLOWSHIP_CREATE,     SERVER, LEY_ACTION(0x00A2), ACTION, "FellowshipCreate",             named) \
    X(FELLOWSHIP_RECRUIT,    SERVER, LEY_ACTION(0x00A5), ACTION, "FellowshipRecruit",            guid) \
    X(FELLOWSHIP_DISMISS,    SERVER, LEY_ACTION(0x00A4), ACTION, "FellowshipDismiss",            guid) \
    X(FELLOWSHIP_QUIT,       SERVER, LEY_ACTION(0x00A3), ACTION, "FellowshipQuit",               on) \
    X(FELLOWSHIP_SET_LEADER, SERVER, LEY_ACTION(0x0290), ACTION, "FellowshipAssignNewLeader",    guid) \
    X(FELLOWSHIP_SET_OPEN,   SERVER, LEY_ACTION(0x0291), ACTION, "FellowshipChangeOpenness",     on) \
    X(FELLOWSHIP_WATCH,      SERVER, LEY_ACTION(0x00A6), ACTION, "FellowshipUpdateRequest",      on) \
    X(FELLOWSHIP,            CLIENT, LEY_EVENT(0x02BE),  UI,     "FellowshipFullUpdate",         fellowship) \
    X(FELLOW,                CLIENT, LEY_EVENT(0x02C0),  UI,     "FellowshipUpdateFellow",       fellow) \
    X(FELLOW_DONE,           CLIENT, LEY_EVENT(0x01C9),  UI,     "FellowshipFellowUpdateDone",   none) \
    X(FELLOW_QUIT,           CLIENT, LEY_EVENT(0x00A3),  UI,     "FellowshipQuit",               guid) \
    X(FELLOW_DISMISSED,      CLIENT, LEY_EVENT(0x00A4),  UI,     "FellowshipDismiss",            guid) \
    X(FELLOWSHIP_DISBANDED,  CLIENT, LEY_EVENT(0x02BF),  UI,     "FellowshipDisband",            none) \
    \
    X(ALLEGIANCE_SWEAR,      SERVER, LEY_ACTION(0x001D), ACTION, "SwearAllegiance",              guid) \
    X(ALLEGIANCE_BREAK,      SERVER, LEY_ACTION(0x001E), ACTION, "BreakAllegiance",              guid) \
    X(ALLEGIANCE_WATCH,      SERVER, LEY_ACTION(0x001F), ACTION, "AllegianceUpdateRequest",      on) \
    X(ALLEGIANCE,            CLIENT, LEY_EVENT(0x0020),  UI,     "AllegianceUpdate",             allegiance) \
    X(ALLEGIANCE_DONE,       CLIENT, LEY_EVENT(0x01C8),  UI,     "AllegianceUpdateDone",         code) \
    X(ALLEGIANCE_QUERY,      SERVER, LEY_ACTION(0x027B), ACTION, "AllegianceInfoRequest",        name) \
    X(ALLEGIANCE_INFO,       CLIENT, LEY_EVENT(0x027C),  UI,     "AllegianceInfoResponse",       allegiance) \
    X(ALLEGIANCE_LOGIN,      CLIENT, LEY_EVENT(0x027A),  UI,     "AllegianceLoginNotification",  presence) \
    X(ALLEGIANCE_QUERY_NAME, SERVER, LEY_ACTION(0x0030), ACTION, "QueryAllegianceName",          none) \
    X(ALLEGIANCE_SET_NAME,   SERVER, LEY_ACTION(0x0033), ACTION, "SetAllegianceName",            text) \
    X(ALLEGIANCE_CLEAR_NAME, SERVER, LEY_ACTION(0x0031), ACTION, "ClearAllegianceName",          none) \
    X(ALLEGIANCE_QUERY_MOTD, SERVER, LEY_ACTION(0x0255), ACTION, "QueryMotd",                    none) \
    X(ALLEGIANCE_SET_MOTD,   SERVER, LEY_ACTION(0x0254), ACTION, "SetMotd",                      text) \
    X(ALLEGIANCE_CLEAR_MOTD, SERVER, LEY_ACTION(0x0256), ACTION, "ClearMotd",                    none) \
    X(ALLEGIANCE_LOCK,       SERVER, LEY_ACTION(0x003F), ACTION, "DoAllegianceLockAction",       value) \
    X(ALLEGIANCE_APPROVE,    SERVER, LEY_ACTION(0x0040), ACTION, "SetAllegianceApprovedVassal",  name) \
    X(ALLEGIANCE_HOUSE,      SERVER, LEY_ACTION(0x0042), ACTION, "DoAllegianceHouseAction",      value) \
    X(ALLEGIANCE_BOOT,       SERVER, LEY_ACTION(0x0277), ACTION, "BreakAllegianceBoot",          named) \
    X(ALLEGIANCE_CHAT_BOOT,  SERVER, LEY_ACTION(0x02A0), ACTION, "AllegianceChatBoot",           named_text) \
    X(ALLEGIANCE_GAG,        SERVER, LEY_ACTION(0x0041), ACTION, "AllegianceChatGag",            named) \
    X(ALLEGIANCE_BAN,        SERVER, LEY_ACTION(0x02A1), ACTION, "AddAllegianceBan",             name) \
    X(ALLEGIANCE_UNBAN,      SERVER, LEY_ACTION(0x02A2), ACTION, "RemoveAllegianceBan",          name) \
    X(ALLEGIANCE_LIST_BANS,  SERVER, LEY_ACTION(0x02A3), ACTION, "ListAllegianceBans",           none) \
    X(SET_OFFICER,           SERVER, LEY_ACTION(0x003B), ACTION, "SetAllegianceOfficer",         named) \
    X(REMOVE_OFFICER,        SERVER, LEY_ACTION(0x02A5), ACTION, "RemoveAllegianceOfficer",      name) \
    X(LIST_OFFICERS,         SERVER, LEY_ACTION(0x02A6), ACTION, "ListAllegianceOfficers",       none) \
    X(CLEAR_OFFICERS,        SERVER, LEY_ACTION(0x02A7), ACTION, "ClearAllegianceOfficers",      none) \
    X(SET_OFFICER_TITLE,     SERVER, LEY_ACTION(0x003C), ACTION, "SetAllegianceOfficerTitle",    named) \
    X(LIST_OFFICER_TITLES,   SERVER, LEY_ACTION(0x003D), ACTION, "ListAllegianceOfficerTitles",  none) \
    X(CLEAR_OFFICER_TITLES,  SERVER, LEY_ACTION(0x003E), ACTION, "ClearAllegianceOfficerTitles", none) \
    \
    X(TRADE_OPEN,            SERVER, LEY_ACTION(0x01F6), ACTION, "OpenTradeNegotiations",        guid) \
    X(TRADE_ADD,             SERVER, LEY_ACTION(0x01F8), ACTION, "AddToTrade",                   trade_item) \
    X(TRADE_ACCEPT,          SERVER, LEY_ACTION(0x01FA), ACTION, "AcceptTrade",                  trade) \
    X(TRADE_DECLINE,         SERVER, LEY_ACTION(0x01FB), ACTION, "DeclineTrade",                 none) \
    X(TRADE_RESET,           SERVER, LEY_ACTION(0x0204), ACTION, "ResetTrade",                   none) \
    X(TRADE_CLOSE,           SERVER, LEY_ACTION(0x01F7), ACTION, "CloseTradeNegotiations",       none) \
    X(TRADE_OPENED,          CLIENT, LEY_EVENT(0x01FD),  UI,     "RegisterTrade",                trade) \
    X(TRADE_ADDED,           CLIENT, LEY_EVENT(0x0200),  UI,     "AddToTrade",                   trade_item) \
    X(TRADE_ACCEPTED,        CLIENT, LEY_EVENT(0x0202),  UI,     "AcceptTrade",                  guid) \
    X(TRADE_DECLINED,        CLIENT, LEY_EVENT(0x0203),  UI,     "DeclineTrade",                 guid) \
    X(TRADE_EMPTIED,         CLIENT, LEY_EVENT(0x0205),  UI,     "ResetTrade",                   guid) \
    X(TRADE_UNACCEPTED,      CLIENT, LEY_EVENT(0x0208),  UI,     "ClearTradeAcceptance",         none) \
    X(TRADE_FAILED,          CLIENT, LEY_EVENT(0x0207),  UI,     "TradeFailure",                 refusal) \
    X(TRADE_CLOSED,          CLIENT, LEY_EVENT(0x01FF),  UI,     "CloseTrade",                   value)
/* clang-format on */

/* FELLOWSHIP_QUIT is `on` to disband. ACE sends the vitals of fellows only while FELLOWSHIP_WATCH
 * is `on`. The `value` of ALLEGIANCE_BOOT is 1 to boot the whole account. */

typedef struct {
    uint32_t guid;
    uint32_t experience, luminance; /* waiting to be shared; ACE sends 0 */
    uint32_t level;
    uint32_t max_vitals[LEY_VITALS], vitals[LEY_VITALS];
    uint32_t shares_loot; /* FELLOW: not 0 if so. In a FELLOWSHIP, ACE always sends 0x10 */
    ley_text name;
} ley_wire_fellow;

enum { LEY_FELLOW_CHANGED_ALL = 1, LEY_FELLOW_CHANGED_STATS, LEY_FELLOW_CHANGED_VITALS };

typedef struct {
    ley_wire_fellow member; /* whole, whatever changed */
    uint32_t change;        /* LEY_FELLOW_CHANGED_... */
} ley_msg_fellow;

typedef struct {
    uint32_t guid, value;
} ley_guid_value;

typedef struct {
    uint16_t count, buckets;
    ley_guid_value *items;
} ley_guid_table;

/* A quest that has closed the fellowship to newcomers. */
typedef struct {
    ley_text name;
    uint32_t unknown[3], time, sequence;
} ley_fellowship_lock;

/* With no members the message is empty: ACE sends that to someone who has just left. */
typedef struct {
    uint16_t count, buckets;
    ley_wire_fellow *members;
    ley_text name;
    uint32_t leader;
    uint32_t shares_experience, shares_evenly, is_open, is_locked;
    ley_guid_table departed; /* when each left a locked fellowship, in Unix seconds */
    uint16_t lock_count, lock_buckets;
    ley_fellowship_lock *locks;
} ley_msg_fellowship;

enum {
    LEY_MEMBER_ONLINE = 0x01,
    LEY_MEMBER_HAS_AGE = 0x04,
    LEY_MEMBER_HAS_LEVEL = 0x08,
    LEY_MEMBER_PASSES_UP = 0x10,
};

typedef struct {
    uint32_t patron; /* 0 for the monarch. ACE gives the monarch as the patron's patron */
    uint32_t guid;
    uint32_t experience_held, experience_passed_up;
    uint32_t flags; /* LEY_MEMBER_... */
    uint8_t gender, heritage;
    uint16_t rank;
    uint32_t level;
    uint16_t loyalty, leadership;
    uint32_t time_online, age; /* seconds; ACE sends 0 */
    ley_text name;
} ley_allegiance_member;

/* The tree around one player: the monarch first, then the patron, the player and the vassals. It
 * has no members if the player is in no allegiance. ACE leaves the officers, their titles and the
 * message of the day empty, and tells them as chat when asked. */
typedef struct {
    uint32_t rank; /* ALLEGIANCE: the player's */
    uint32_t guid; /* ALLEGIANCE_INFO: who was asked about */
    uint32_t total_members, followers;
    uint16_t count, version;
    ley_guid_table officers; /* levels: 1 speaker, 2 seneschal, 3 castellan */
    ley_text_list officer_titles;
    uint32_t monarch_broadcast_time, monarch_broadcasts, speaker_broadcast_time, speaker_broadcasts;
    ley_text motd, motd_author;
    uint32_t room; /* of its Turbine chat */
    ley_position hometown;
    ley_text name;
    uint32_t named_at, is_locked, approved_vassal;
    ley_allegiance_member *members;
} ley_msg_allegiance;

typedef struct {
    uint32_t guid, is_online;
} ley_msg_presence;

/* The `value` of ALLEGIANCE_LOCK. */
enum {
    LEY_ALLEGIANCE_LOCK_OFF = 1,
    LEY_ALLEGIANCE_LOCK_ON,
    LEY_ALLEGIANCE_LOCK_TOGGLE,
    LEY_ALLEGIANCE_LOCK_CHECK,
    LEY_ALLEGIANCE_LOCK_LIST_APPROVED,
    LEY_ALLEGIANCE_LOCK_CLEAR_APPROVED,
};

/* The `value` of ALLEGIANCE_HOUSE. */
enum {
    LEY_ALLEGIANCE_HOUSE_CHECK = 1,
    LEY_ALLEGIANCE_HOUSE_OPEN,
    LEY_ALLEGIANCE_HOUSE_CLOSE,
    LEY_ALLEGIANCE_STORAGE_OPEN,
    LEY_ALLEGIANCE_STORAGE_CLOSE,
};

/* ACE acts on no member of a TRADE_ACCEPT. */
typedef struct {
    uint32_t initiator, partner;
    double stamp;
    uint32_t status, initiator_accepts, partner_accepts; /* TRADE_ACCEPT */
    ley_bytes offers; /* TRADE_ACCEPT: what the retail client adds, kept as it came */
} ley_msg_trade;

enum { LEY_TRADE_SIDE_OWN = 1, LEY_TRADE_SIDE_PARTNER };

typedef struct {
    uint32_t guid;
    uint32_t side; /* from the server: LEY_TRADE_SIDE_... */
    uint32_t place;
} ley_msg_trade_item;

/* The `value` of TRADE_CLOSED. */
enum { LEY_TRADE_END_NORMAL = 0x01, LEY_TRADE_END_COMBAT = 0x02, LEY_TRADE_END_CANCELLED = 0x51 };
