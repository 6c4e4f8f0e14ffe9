/* The objects that a game has been told of. */
#pragma once

#include <leyline/message.h>
#include <leyline/terrain.h>

typedef struct ley_game ley_game;

/* An object's `type`. A vendor's trade and a tool's targets are masks of these. */
enum {
    LEY_TYPE_MELEE_WEAPON = 0x00000001,
    LEY_TYPE_ARMOUR = 0x00000002,
    LEY_TYPE_CLOTHING = 0x00000004,
    LEY_TYPE_JEWELLERY = 0x00000008,
    LEY_TYPE_CREATURE = LEY_ITEM_TYPE_CREATURE,
    LEY_TYPE_FOOD = 0x00000020,
    LEY_TYPE_MONEY = 0x00000040,
    LEY_TYPE_MISSILE_WEAPON = 0x00000100,
    LEY_TYPE_CONTAINER = 0x00000200,
    LEY_TYPE_GEM = 0x00000800,
    LEY_TYPE_COMPONENT = 0x00001000,
    LEY_TYPE_WRITABLE = 0x00002000,
    LEY_TYPE_KEY = 0x00004000,
    LEY_TYPE_CASTER = 0x00008000,
    LEY_TYPE_TRADE_NOTE = 0x00040000,
    LEY_TYPE_MANA_STONE = 0x00080000,
    LEY_TYPE_SERVICE = 0x00100000,
    LEY_TYPE_SALVAGING_TOOL = 0x20000000,
    LEY_TYPE_SALVAGE = 0x40000000,
};

/* More bits of `description`, beside those that the wire's own layout needs. */
enum {
    LEY_DESC_TAKES_PACK_PLACE = 0x00800000,
    LEY_DESC_RETAINED = 0x01000000,
    LEY_DESC_WIELD_ON_USE = 0x20000000,
    LEY_DESC_WIELD_LEFT = 0x40000000,
};

/* What the game knows of an object besides its body, kept current as the server changes it. What
 * the server left unsaid is zero. Valid until the next input. */
typedef struct {
    uint32_t guid;
    uint32_t class_id;
    const char *name, *plural; /* UTF-8; the plural may be empty */
    uint32_t type;             /* LEY_TYPE_... */
    uint32_t description;      /* LEY_DESC_... */
    bool is_player, is_creature, is_door, is_portal, is_usable;

    uint32_t icon, icon_overlay, icon_underlay;
    uint32_t glow;        /* retail's UI effects, which tint the icon's outline */
    uint32_t radar, blip; /* when the radar shows it, and in which of its colours */

    uint32_t value, burden;            /* of the whole stack; of a pack as full as it first was */
    uint32_t stack, max_stack;         /* at least 1 */
    uint32_t structure, max_structure; /* uses left, or units of salvage */
    uint32_t material;
    float workmanship;

    uint32_t container, wielder;
    uint32_t location, valid_locations; /* LEY_WORN_...: where it is, and where it may be */
    uint32_t coverage;                  /* two garments that share a bit cannot both be worn */
    uint32_t item_capacity, pack_capacity;
    uint32_t ammo, combat_use;

    uint32_t usable;      /* LEY_USABLE_... */
    uint32_t target_type; /* LEY_TYPE_... */
    float use_radius;     /* metres */
    uint32_t spell;
    uint32_t cooldown; /* shared by all that have the same */
    double cooldown_seconds;

    uint32_t monarch, pet_owner, house_owner;
    uint32_t hook_type, hook_item_types;
    const ley_house_restrictions *restrictions; /* NULL unless it is a house */

    uint32_t setup;
    ley_appearance appearance;
    uint32_t revision; /* changes whenever the appearance or the model does */
    float translucency;
    uint32_t sound_table, script_table; /* 0: its Setup's */
    uint32_t default_effect;            /* a key of its script table */
    float default_intensity;
} ley_object;

const ley_object *ley_game_object(const ley_game *game, uint32_t guid);
/* Every object in turn, then NULL. Start `cursor` at 0. */
const ley_object *ley_game_next_object(const ley_game *game, size_t *cursor);

enum { LEY_MOST_OBJECTS = 8192 }; /* at once; past it only the player's own create is taken */

/* Its name as a player reads it, such as "25 Arrows" or "Steel Long Sword". */
const char *ley_object_title(const ley_object *object, ley_arena *arena);
/* Empty if there is no such material. */
const char *ley_material_name(uint32_t material);
