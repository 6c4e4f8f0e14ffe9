/* The game's messages. One table serves decoding, encoding and dumping, and each family's header
 * holds its part. To add a message, give it a row there, a member of the union below, and a layout
 * in the family's source file.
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
#include <leyline/message_retail.h>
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
/* Each row is X(kind, to, opcode, queue, name, member): LEY_MSG_kind goes to the CLIENT or the
 * SERVER, and fills that member of ley_message. */
#define LEY_MESSAGES(X) \
    LEY_LOGIN_MESSAGES(X) \
    LEY_OBJECT_MESSAGES(X) \
    LEY_MOVEMENT_MESSAGES(X) \
    LEY_CHAT_MESSAGES(X) \
    LEY_PLAYER_MESSAGES(X) \
    LEY_EXAMINE_MESSAGES(X) \
    LEY_ITEM_MESSAGES(X) \
    LEY_COMBAT_MESSAGES(X) \
    LEY_CHARACTER_MESSAGES(X) \
    LEY_SOCIAL_MESSAGES(X) \
    LEY_GROUP_MESSAGES(X) \
    LEY_PASTIME_MESSAGES(X) \
    LEY_RETAIL_MESSAGES(X)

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
    union {             /* decoding sets only the kind's own member */
        char none;
        uint32_t guid;
        uint32_t code;  /* a ley_character_error, or else a weenie error (0 is none) */
        uint32_t value; /* the one number that the kind speaks of: a mode, a title, a slot */
        uint32_t on;    /* 1 or 0 */
        float extent;   /* of a portal storm or a jump: 0 to 1 */
        ley_bytes bytes;
        ley_text text;
        ley_text name; /* of a player or a creature */

        ley_msg_character_list character_list;
        ley_msg_server_name server_name;
        ley_msg_character_create character_create;
        ley_msg_character_created character_created;
        ley_msg_character_delete character_delete;
        ley_msg_character_restore character_restore;
        ley_msg_dismissal boot, banned;
        ley_msg_enter_world enter_world;
        ley_msg_log_off log_off;
        ley_msg_data_query data_query;
        ley_msg_data_versions data_versions;
        ley_msg_data_begin data_begin;
        ley_msg_data_request data_request;
        ley_msg_data_record data_record;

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
        ley_msg_staff_teleport staff_teleport;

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

        ley_msg_figure removal, figure;
        ley_msg_position_and_motion position_and_motion;
        ley_wire_appearance player_appearance;
        ley_msg_script script;
        ley_msg_motion_command motion_command;
        ley_msg_abuse abuse;
        ley_msg_roster roster;
        ley_msg_plugin plugin;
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
