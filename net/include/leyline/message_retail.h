/* What only retail's servers sent, or only they heeded. These are here so that old captures read
 * whole. A message with no public description keeps its body as `bytes`. */
#pragma once

#include <leyline/message_object.h>
#include <leyline/message_social.h>

/* clang-format off */
#define LEY_RETAIL_MESSAGES(X) \
    X(PRIVATE_INT_REMOVED,      CLIENT, 0x01D1,             UI,     "PrivateRemoveInt",               removal) \
    X(PUBLIC_INT_REMOVED,       CLIENT, 0x01D2,             UI,     "PublicRemoveInt",                removal) \
    X(PRIVATE_BOOL_REMOVED,     CLIENT, 0x01D3,             UI,     "PrivateRemoveBool",              removal) \
    X(PUBLIC_BOOL_REMOVED,      CLIENT, 0x01D4,             UI,     "PublicRemoveBool",               removal) \
    X(PRIVATE_FLOAT_REMOVED,    CLIENT, 0x01D5,             UI,     "PrivateRemoveFloat",             removal) \
    X(PUBLIC_FLOAT_REMOVED,     CLIENT, 0x01D6,             UI,     "PublicRemoveFloat",              removal) \
    X(PRIVATE_STRING_REMOVED,   CLIENT, 0x01D7,             UI,     "PrivateRemoveString",            removal) \
    X(PUBLIC_STRING_REMOVED,    CLIENT, 0x01D8,             UI,     "PublicRemoveString",             removal) \
    X(PRIVATE_DATA_ID_REMOVED,  CLIENT, 0x01D9,             UI,     "PrivateRemoveDataID",            removal) \
    X(PUBLIC_DATA_ID_REMOVED,   CLIENT, 0x01DA,             UI,     "PublicRemoveDataID",             removal) \
    X(PRIVATE_GUID_REMOVED,     CLIENT, 0x01DB,             UI,     "PrivateRemoveInstanceID",        removal) \
    X(PUBLIC_GUID_REMOVED,      CLIENT, 0x01DC,             UI,     "PublicRemoveInstanceID",         removal) \
    X(PRIVATE_POSITION_REMOVED, CLIENT, 0x01DD,             UI,     "PrivateRemovePosition",          removal) \
    X(PUBLIC_POSITION_REMOVED,  CLIENT, 0x01DE,             UI,     "PublicRemovePosition",           removal) \
    X(PRIVATE_INT64_REMOVED,    CLIENT, 0x02B8,             UI,     "PrivateRemoveInt64",             removal) \
    X(PUBLIC_INT64_REMOVED,     CLIENT, 0x02B9,             UI,     "PublicRemoveInt64",              removal) \
    X(PRIVATE_SKILL_RANKS,      CLIENT, 0x02DF,             UI,     "PrivateUpdateSkillLevel",        figure) \
    X(PUBLIC_SKILL_RANKS,       CLIENT, 0x02E0,             UI,     "PublicUpdateSkillLevel",         figure) \
    X(PRIVATE_SKILL_TRAINING,   CLIENT, 0x02E1,             UI,     "PrivateUpdateSkillAC",           figure) \
    X(PUBLIC_SKILL_TRAINING,    CLIENT, 0x02E2,             UI,     "PublicUpdateSkillAC",            figure) \
    X(PRIVATE_ATTRIBUTE_RANKS,  CLIENT, 0x02E5,             UI,     "PrivateUpdateAttributeLevel",    figure) \
    X(PUBLIC_ATTRIBUTE_RANKS,   CLIENT, 0x02E6,             UI,     "PublicUpdateAttributeLevel",     figure) \
    \
    X(POSITION_AND_MOTION,      CLIENT, 0xF619,             WORLD,  "PositionAndMovement",            position_and_motion) \
    X(PLAYER_APPEARANCE,        CLIENT, 0xF630,             UI,     "SetPlayerVisualDesc",            player_appearance) \
    X(PLAY_SCRIPT,              CLIENT, 0xF754,             WORLD,  "PlayScriptId",                   script) \
    X(POSITION_REPORT,          CLIENT, 0xF753,             WORLD,  "AutonomousPosition",             bytes) \
    X(DO_MOTION,                SERVER, LEY_ACTION(0xF61E), ACTION, "DoMovementCommand",              motion_command) \
    X(STOP_MOTION,              SERVER, LEY_ACTION(0xF661), ACTION, "StopMovementCommand",            motion_command) \
    X(TURN_TO,                  SERVER, LEY_ACTION(0xF649), ACTION, "TurnTo",                         bytes) \
    X(SET_AUTONOMY,             SERVER, LEY_ACTION(0xF752), ACTION, "AutonomyLevel",                  value) \
    X(JUMP_UNAIDED,             SERVER, LEY_ACTION(0xF7C9), ACTION, "JumpNonAutonomous",              extent) \
    \
    X(EXAMINE_DONE,             CLIENT, LEY_EVENT(0x01CB),  UI,     "ItemAppraiseDone",               code) \
    X(ALLEGIANCE_ABORTED,       CLIENT, LEY_EVENT(0x0003),  UI,     "AllegianceUpdateAborted",        code) \
    X(FELLOW_STATS_DONE,        CLIENT, LEY_EVENT(0x01CA),  UI,     "FellowshipFellowStatsDone",      none) \
    X(TRADE_PROPOSED,           CLIENT, LEY_EVENT(0x01FE),  UI,     "OpenTrade",                      guid) \
    X(TRADE_REMOVED,            CLIENT, LEY_EVENT(0x0201),  UI,     "RemoveFromTrade",                trade_item) \
    X(SUBSCRIPTION_ENDING,      CLIENT, 0xF651,             UI,     "AwaitingSubscriptionExpiration", value) \
    X(DATA_PULL,                CLIENT, 0xF7E8,             DATA,   "DDD_BeginPullDDD",               bytes) \
    X(DATA_ITERATION,           CLIENT, 0xF7E9,             DATA,   "DDD_IterationData",              bytes) \
    X(DATA_END_PENDING,         CLIENT, 0xF7EB,             DATA,   "DDD_EndDDDMessage",              none) \
    \
    X(REPORT_ABUSE,             SERVER, LEY_ACTION(0x0140), ACTION, "AbuseLogRequest",                abuse) \
    X(STAFF_ACCOUNTS,           CLIENT, 0xF7CA,             UI,     "ReceiveAccountData",             roster) \
    X(STAFF_PLAYERS,            CLIENT, 0xF7CB,             UI,     "ReceivePlayerData",              roster) \
    X(QUERY_PLUGINS,            CLIENT, LEY_EVENT(0x02AE),  UI,     "AdminQueryPluginList",           bytes) \
    X(PLUGINS,                  SERVER, LEY_ACTION(0x02AF), ACTION, "QueryPluginListResponse",        named) \
    X(QUERY_PLUGIN,             CLIENT, LEY_EVENT(0x02B1),  UI,     "AdminQueryPlugin",               bytes) \
    X(PLUGIN,                   SERVER, LEY_ACTION(0x02B2), ACTION, "QueryPluginResponse",            plugin) \
    X(PLUGIN_RELAYED,           CLIENT, LEY_EVENT(0x02B3),  UI,     "AdminQueryPluginResponse",       bytes)
/* clang-format on */

/* A property removed, or one figure of a skill or an attribute changed. */
typedef struct {
    uint8_t stamp;
    uint32_t guid, key, value;
} ley_msg_figure;

typedef struct {
    ley_msg_position position;
    ley_msg_motion motion; /* but for its guid and instance stamp */
} ley_msg_position_and_motion;

typedef struct {
    uint32_t guid;
    uint32_t id; /* a physics script's record */
} ley_msg_script;

typedef struct {
    uint32_t command;
    float speed; /* DO_MOTION */
    uint32_t hold_key;
} ley_msg_motion_command;

typedef struct {
    ley_text name;
    uint32_t status;
    ley_text complaint;
} ley_msg_abuse;

typedef struct {
    uint32_t context;
    uint32_t count;
    ley_msg_named *items; /* with their ids */
} ley_msg_roster;

typedef struct {
    uint32_t context, success;
    ley_text name, author, email, webpage;
} ley_msg_plugin;
