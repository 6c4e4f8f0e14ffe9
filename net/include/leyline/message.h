/* The game's messages. One table, below, serves decoding, encoding and dumping. To add a message,
 * give it a row, a member of the union, and a layout in its family's source file.
 *
 * Structs mirror the wire. An optional field is sent when its bit is set in the `flags` beside it,
 * and is zero otherwise; so a sender sets the flags, and what was decoded encodes to the same
 * bytes. */
#pragma once

#include <leyline/message_character.h>
#include <leyline/message_chat.h>
#include <leyline/message_combat.h>
#include <leyline/message_examine.h>
#include <leyline/message_group.h>
#include <leyline/message_item.h>
#include <leyline/message_login.h>
#include <leyline/message_movement.h>
#include <leyline/message_object.h>
#include <leyline/message_pastime.h>
#include <leyline/message_player.h>
#include <leyline/message_social.h>

typedef enum { LEY_TO_CLIENT, LEY_TO_SERVER } ley_direction;

/* Which part of the receiver a message is addressed to. */
typedef enum {
    LEY_QUEUE_CONTROL = 2,
    LEY_QUEUE_ACTION = 3,
    LEY_QUEUE_LOGIN = 4,
    LEY_QUEUE_DATA = 5,
    LEY_QUEUE_UI = 9,
    LEY_QUEUE_WORLD = 10,
} ley_queue;

/* Game events and actions are numbered within an envelope, whose opcode is the high half. */
#define LEY_EVENT(type) (0xF7B00000u | (type))
#define LEY_ACTION(type) (0xF7B10000u | (type))

/* clang-format off */
/*    kind (LEY_MSG_...)      to      opcode              queue   name                        member of ley_message */
#define LEY_MESSAGES(X) \
    X(CHARACTER_LIST,         CLIENT, 0xF658,             UI,     "CharacterList",            character_list) \
    X(SERVER_NAME,            CLIENT, 0xF7E1,             UI,     "ServerName",               server_name) \
    X(CHARACTER_CREATE,       SERVER, 0xF656,             LOGIN,  "CharacterCreate",          character_create) \
    X(CHARACTER_CREATED,      CLIENT, 0xF643,             UI,     "CharacterCreateResponse",  character_created) \
    X(CHARACTER_DELETE,       SERVER, 0xF655,             LOGIN,  "CharacterDelete",          character_delete) \
    X(CHARACTER_DELETED,      CLIENT, 0xF655,             UI,     "CharacterDelete",          none) \
    X(CHARACTER_RESTORE,      SERVER, 0xF7D9,             LOGIN,  "CharacterRestore",         guid) \
    X(CHARACTER_ERROR,        CLIENT, 0xF659,             UI,     "CharacterError",           code) \
    X(BOOT,                   CLIENT, 0xF7DC,             UI,     "AccountBoot",              boot) \
    X(BANNED,                 CLIENT, 0xF7C1,             UI,     "AccountBanned",            banned) \
    X(ENTER_WORLD_REQUEST,    SERVER, 0xF7C8,             LOGIN,  "CharacterEnterWorldRequest", none) \
    X(ENTER_WORLD_READY,      CLIENT, 0xF7DF,             UI,     "CharacterEnterWorldServerReady", none) \
    X(ENTER_WORLD,            SERVER, 0xF657,             LOGIN,  "CharacterEnterWorld",      enter_world) \
    X(LOGIN_COMPLETE,         SERVER, LEY_ACTION(0x00A1), ACTION, "LoginComplete",            none) \
    X(LOG_OFF,                SERVER, 0xF653,             LOGIN,  "CharacterLogOff",          log_off) \
    X(LOGGED_OFF,             CLIENT, 0xF653,             UI,     "CharacterLogOff",          none) \
    X(DATA_QUERY,             CLIENT, 0xF7E5,             DATA,   "DDD_Interrogation",        data_query) \
    X(DATA_VERSIONS,          SERVER, 0xF7E6,             DATA,   "DDD_InterrogationResponse", data_versions) \
    X(DATA_BEGIN,             CLIENT, 0xF7E7,             DATA,   "DDD_BeginDDD",             data_begin) \
    X(DATA_REQUEST,           SERVER, 0xF7E3,             DATA,   "DDD_RequestDataMessage",   data_request) \
    X(DATA_RECORD,            CLIENT, 0xF7E2,             DATA,   "DDD_DataMessage",          data_record) \
    X(DATA_ERROR,             CLIENT, 0xF7E4,             DATA,   "DDD_ErrorMessage",         data_request) \
    X(DATA_END,               CLIENT, 0xF7EA,             DATA,   "DDD_EndDDD",               none) \
    X(DATA_END_REPLY,         SERVER, 0xF7EA,             DATA,   "DDD_EndDDD",               none) \
    \
    X(OBJECT_CREATE,          CLIENT, 0xF745,             WORLD,  "ObjectCreate",             object) \
    X(OBJECT_UPDATE,          CLIENT, 0xF7DB,             WORLD,  "UpdateObject",             object) \
    X(OBJECT_DELETE,          CLIENT, 0xF747,             WORLD,  "ObjectDelete",             object_delete) \
    X(PLAYER_CREATE,          CLIENT, 0xF746,             WORLD,  "PlayerCreate",             guid) \
    X(APPEARANCE,             CLIENT, 0xF625,             WORLD,  "ObjDescEvent",             appearance) \
    X(PARENT,                 CLIENT, 0xF749,             WORLD,  "ParentEvent",              parent) \
    X(PICKUP,                 CLIENT, 0xF74A,             WORLD,  "PickupEvent",              pickup) \
    X(STATE,                  CLIENT, 0xF74B,             WORLD,  "SetState",                 state) \
    X(PLAY_EFFECT,            CLIENT, 0xF755,             WORLD,  "PlayEffect",               effect) \
    X(ENVIRONS,               CLIENT, 0xEA60,             UI,     "AdminEnvirons",            value) \
    X(REQUEST_APPEARANCE,     SERVER, 0xF6EA,             CONTROL, "ForceObjectDescSend",     guid) \
    X(SOUND,                  CLIENT, 0xF750,             WORLD,  "Sound",                    effect) \
    \
    X(POSITION,               CLIENT, 0xF748,             WORLD,  "UpdatePosition",           position) \
    X(MOTION,                 CLIENT, 0xF74C,             WORLD,  "Motion",                   motion) \
    X(VECTOR,                 CLIENT, 0xF74E,             WORLD,  "VectorUpdate",             vector) \
    X(TELEPORT,               CLIENT, 0xF751,             WORLD,  "PlayerTeleport",           teleport_stamp) \
    X(MOVE_TO_STATE,          SERVER, LEY_ACTION(0xF61C), ACTION, "MoveToState",              move_to_state) \
    X(AUTONOMOUS_POSITION,    SERVER, LEY_ACTION(0xF753), ACTION, "AutonomousPosition",       report) \
    X(STAFF_TELEPORT,         SERVER, LEY_ACTION(0x00D6), ACTION, "AdvocateTeleport",         staff_teleport) \
    X(JUMP,                   SERVER, LEY_ACTION(0xF61B), ACTION, "Jump",                     jump) \
    \
    X(TALK,                   SERVER, LEY_ACTION(0x0015), ACTION, "Talk",                     text) \
    X(TELL,                   SERVER, LEY_ACTION(0x005D), ACTION, "Tell",                     tell) \
    X(TELL_OBJECT,            SERVER, LEY_ACTION(0x0032), ACTION, "TalkDirect",               tell) \
    X(EMOTE,                  SERVER, LEY_ACTION(0x01DF), ACTION, "Emote",                    text) \
    X(SOUL_EMOTE,             SERVER, LEY_ACTION(0x01E1), ACTION, "SoulEmote",                text) \
    X(HEAR_SPEECH,            CLIENT, 0x02BB,             UI,     "HearSpeech",               speech) \
    X(HEAR_RANGED_SPEECH,     CLIENT, 0x02BC,             UI,     "HearRangedSpeech",         speech) \
    X(HEAR_TELL,              CLIENT, LEY_EVENT(0x02BD),  UI,     "Tell",                     speech) \
    X(HEAR_EMOTE,             CLIENT, 0x01E0,             UI,     "EmoteText",                emote) \
    X(HEAR_SOUL_EMOTE,        CLIENT, 0x01E2,             UI,     "SoulEmote",                emote) \
    X(SYSTEM_CHAT,            CLIENT, 0xF7E0,             UI,     "ServerMessage",            system_chat) \
    X(TRANSIENT_STRING,       CLIENT, LEY_EVENT(0x02EB),  UI,     "TransientString",          text) \
    X(POPUP_STRING,           CLIENT, LEY_EVENT(0x0004),  UI,     "PopupString",              text) \
    X(WEENIE_ERROR,           CLIENT, LEY_EVENT(0x028A),  UI,     "WeenieError",              weenie_error) \
    X(WEENIE_ERROR_TEXT,      CLIENT, LEY_EVENT(0x028B),  UI,     "WeenieErrorWithString",    weenie_error) \
    \
    X(PLAYER_DESCRIPTION,     CLIENT, LEY_EVENT(0x0013),  UI,     "PlayerDescription",        player) \
    X(PRIVATE_INT,            CLIENT, 0x02CD,             UI,     "PrivateUpdatePropertyInt", property) \
    X(PUBLIC_INT,             CLIENT, 0x02CE,             UI,     "PublicUpdatePropertyInt",  property) \
    X(PRIVATE_INT64,          CLIENT, 0x02CF,             UI,     "PrivateUpdatePropertyInt64", property) \
    X(PUBLIC_INT64,           CLIENT, 0x02D0,             UI,     "PublicUpdatePropertyInt64", property) \
    X(PRIVATE_BOOL,           CLIENT, 0x02D1,             UI,     "PrivateUpdatePropertyBool", property) \
    X(PUBLIC_BOOL,            CLIENT, 0x02D2,             UI,     "PublicUpdatePropertyBool", property) \
    X(PRIVATE_FLOAT,          CLIENT, 0x02D3,             UI,     "PrivateUpdatePropertyFloat", property) \
    X(PUBLIC_FLOAT,           CLIENT, 0x02D4,             UI,     "PublicUpdatePropertyFloat", property) \
    X(PRIVATE_STRING,         CLIENT, 0x02D5,             UI,     "PrivateUpdatePropertyString", property) \
    X(PUBLIC_STRING,          CLIENT, 0x02D6,             UI,     "PublicUpdatePropertyString", property) \
    X(PRIVATE_DATA_ID,        CLIENT, 0x02D7,             UI,     "PrivateUpdatePropertyDataID", property) \
    X(PUBLIC_DATA_ID,         CLIENT, 0x02D8,             UI,     "PublicUpdatePropertyDataID", property) \
    X(PRIVATE_GUID,           CLIENT, 0x02D9,             UI,     "PrivateUpdatePropertyInstanceID", property) \
    X(PUBLIC_GUID,            CLIENT, 0x02DA,             UI,     "PublicUpdateInstanceId",   property) \
    X(PRIVATE_POSITION,       CLIENT, 0x02DB,             UI,     "PrivateUpdatePosition",    property) \
    X(PUBLIC_POSITION,        CLIENT, 0x02DC,             UI,     "PublicUpdatePosition",     property) \
    X(PRIVATE_SKILL,          CLIENT, 0x02DD,             UI,     "PrivateUpdateSkill",       skill) \
    X(PUBLIC_SKILL,           CLIENT, 0x02DE,             UI,     "PublicUpdateSkill",        skill) \
    X(PRIVATE_ATTRIBUTE,      CLIENT, 0x02E3,             UI,     "PrivateUpdateAttribute",   attribute) \
    X(PUBLIC_ATTRIBUTE,       CLIENT, 0x02E4,             UI,     "PublicUpdateAttribute",    attribute) \
    X(PRIVATE_VITAL,          CLIENT, 0x02E7,             UI,     "PrivateUpdateVital",       vital) \
    X(PUBLIC_VITAL,           CLIENT, 0x02E8,             UI,     "PublicUpdateVital",        vital) \
    X(PRIVATE_VITAL_LEVEL,    CLIENT, 0x02E9,             UI,     "PrivateUpdateAttribute2ndLevel", vital_level) \
    X(PUBLIC_VITAL_LEVEL,     CLIENT, 0x02EA,             UI,     "PublicUpdateAttribute2ndLevel", vital_level) \
    \
    X(USE,                    SERVER, LEY_ACTION(0x0036), ACTION, "Use",                      guid) \
    X(USE_DONE,               CLIENT, LEY_EVENT(0x01C7),  UI,     "UseDone",                  code) \
    X(QUERY_HEALTH,           SERVER, LEY_ACTION(0x01BF), ACTION, "QueryHealth",              guid) \
    X(HEALTH,                 CLIENT, LEY_EVENT(0x01C0),  UI,     "UpdateHealth",             health) \
    X(EXAMINE,                SERVER, LEY_ACTION(0x00C8), ACTION, "IdentifyObject",           guid) \
    X(EXAMINED,               CLIENT, LEY_EVENT(0x00C9),  UI,     "IdentifyObjectResponse",   examined) \
    LEY_ITEM_MESSAGES(X) \
    LEY_COMBAT_MESSAGES(X) \
    LEY_CHARACTER_MESSAGES(X) \
    LEY_SOCIAL_MESSAGES(X) \
    LEY_GROUP_MESSAGES(X) \
    LEY_PASTIME_MESSAGES(X)

typedef enum {
    LEY_MSG_UNKNOWN,
#define LEY_MESSAGE_KIND(kind, ...) LEY_MSG_##kind,
    LEY_MESSAGES(LEY_MESSAGE_KIND)
#undef LEY_MESSAGE_KIND
    LEY_MSG_KINDS
} ley_message_kind;
/* clang-format on */

typedef struct {
    ley_message_kind kind;
    uint32_t opcode;    /* set by decoding, even of an unknown message; encoding goes by `kind` */
    uint32_t recipient; /* of a game event: the player's guid */
    uint32_t sequence;  /* of a game event or action */
    union {
        uint32_t guid;
        uint32_t code;  /* a ley_character_error, or else a weenie error (0 is none) */
        uint32_t value; /* the one number that the kind speaks of: a mode, a title, a slot */
        uint32_t on;    /* 1 or 0 */
        ley_text text;
        ley_text name; /* of a player or a creature */

        ley_msg_character_list character_list;
        ley_msg_server_name server_name;
        ley_msg_character_create character_create;
        ley_msg_character_created character_created;
        ley_msg_character_delete character_delete;
        ley_msg_dismissal boot, banned;
        ley_msg_enter_world enter_world;
        ley_msg_log_off log_off;
        ley_msg_data_query data_query;
        ley_msg_data_versions data_versions;
        ley_msg_data_begin data_begin;

        ley_msg_object object;
        ley_msg_object_delete object_delete;
        ley_msg_appearance appearance;
        ley_msg_parent parent;
        ley_msg_pickup pickup;
        ley_msg_state state;
        ley_msg_effect effect;

        ley_msg_position position;
        ley_msg_motion motion;
        ley_msg_vector vector;
        uint16_t teleport_stamp;
        ley_msg_move_to_state move_to_state;
        ley_msg_report report;
        ley_msg_jump jump;

        ley_msg_tell tell;
        ley_msg_speech speech, emote, system_chat;
        ley_msg_weenie_error weenie_error;

        ley_msg_player player;
        ley_msg_property property;
        ley_msg_skill skill;
        ley_msg_stat attribute, vital, vital_level;

        ley_msg_health health;
        ley_msg_examined examined;

        ley_msg_item item;
        ley_msg_refusal refusal;
        ley_msg_stack_size stack_size;
        ley_msg_item_mana item_mana;
        ley_msg_contents contents;
        ley_msg_vendor vendor;
        ley_msg_deal deal;
        ley_msg_book book;
        ley_msg_page page;
        ley_msg_inscription inscription;
        ley_msg_offering offering;
        ley_msg_salvaged salvaged;
        ley_msg_confirmation confirmation;

        ley_msg_attack attack;
        ley_msg_hit hit;
        ley_msg_death death;
        ley_msg_cast cast;
        ley_layered_spell spell;
        ley_msg_spells spells;
        ley_enchantment enchantment;
        ley_enchantment_list enchantments;
        float extent; /* of a portal storm: 0 to 1 */

        ley_msg_raise raise;
        ley_msg_titles titles;
        ley_msg_title title;
        ley_msg_barber barber;
        ley_msg_setting setting;
        ley_player_options options; /* ACE keeps only the two words of options, and `windows` */
        ley_shortcut shortcut;
        ley_msg_spell_bar spell_bar;
        ley_wanted_component component;

        ley_msg_named named;
        ley_msg_named_text named_text;
        ley_msg_names names;
        ley_msg_channel_chat channel_chat;
        ley_msg_rooms rooms;
        ley_msg_room_chat room_chat;
        ley_msg_friends friends;
        ley_msg_squelch squelch;
        ley_msg_squelches squelches;

        ley_msg_fellowship fellowship;
        ley_msg_fellow fellow;
        ley_msg_allegiance allegiance;
        ley_msg_presence presence;
        ley_msg_trade trade;
        ley_msg_trade_item trade_item;

        ley_msg_house house;
        ley_msg_house_profile house_profile;
        ley_payment_list payments;
        ley_msg_vacancies vacancies;
        ley_msg_barrier barrier;
        ley_msg_guests guests;
        ley_msg_chess chess;
        ley_msg_chess_move chess_move;
        ley_msg_contracts contracts;
        ley_msg_contract contract;

        ley_msg_data_record data_record;
        ley_msg_data_request data_request;
        ley_msg_staff_teleport staff_teleport;
    };
} ley_message;

/* Text and blobs point into `bytes`, and lists into `arena`. An opcode that is not in the table is
 * no failure: the kind is LEY_MSG_UNKNOWN. False if a known one does not decode exactly. */
bool ley_message_decode(ley_bytes bytes, ley_direction direction, ley_arena *arena,
                        ley_message *message, ley_error *error);
/* The same, showing the visitor each field after the opcode. */
bool ley_message_visit(ley_bytes bytes, ley_direction direction, const ley_visitor *visitor,
                       ley_arena *arena, ley_message *message, ley_error *error);
/* Appends to `out`. False, appending nothing, if a value does not fit its field. */
bool ley_message_encode(const ley_message *message, ley_buffer *out, ley_error *error);

typedef struct {
    const char *name; /* as ACE calls it */
    ley_direction direction;
    uint32_t opcode;
    ley_queue queue;
} ley_message_info;

const ley_message_info *ley_message_info_of(ley_message_kind kind);

/* True for the sixteen kinds that fill `property`. */
static inline bool ley_message_is_property(ley_message_kind kind)
{
    return kind >= LEY_MSG_PRIVATE_INT && kind <= LEY_MSG_PUBLIC_POSITION;
}
