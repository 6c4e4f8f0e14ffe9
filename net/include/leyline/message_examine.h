/* What examining an object reveals. */
#pragma once

#include <leyline/message_player.h>

/* clang-format off */
#define LEY_EXAMINE_MESSAGES(X) \
    X(USE,          SERVER, LEY_ACTION(0x0036), ACTION, "Use",                    guid) \
    X(USE_DONE,     CLIENT, LEY_EVENT(0x01C7),  UI,     "UseDone",                code) \
    X(QUERY_HEALTH, SERVER, LEY_ACTION(0x01BF), ACTION, "QueryHealth",            guid) \
    X(HEALTH,       CLIENT, LEY_EVENT(0x01C0),  UI,     "UpdateHealth",           health) \
    X(EXAMINE,      SERVER, LEY_ACTION(0x00C8), ACTION, "IdentifyObject",         guid) \
    X(EXAMINED,     CLIENT, LEY_EVENT(0x00C9),  UI,     "IdentifyObjectResponse", examined)
/* clang-format on */

enum {
    LEY_EXAMINED_INTS = 0x0001,
    LEY_EXAMINED_BOOLS = 0x0002,
    LEY_EXAMINED_FLOATS = 0x0004,
    LEY_EXAMINED_STRINGS = 0x0008,
    LEY_EXAMINED_SPELLS = 0x0010,
    LEY_EXAMINED_WEAPON = 0x0020,
    LEY_EXAMINED_HOOK = 0x0040,
    LEY_EXAMINED_ARMOUR = 0x0080,
    LEY_EXAMINED_CREATURE = 0x0100,
    LEY_EXAMINED_ARMOUR_HIGHLIGHTS = 0x0200,
    LEY_EXAMINED_RESIST_HIGHLIGHTS = 0x0400,
    LEY_EXAMINED_WEAPON_HIGHLIGHTS = 0x0800,
    LEY_EXAMINED_DATA_IDS = 0x1000,
    LEY_EXAMINED_INT64S = 0x2000,
    LEY_EXAMINED_ARMOUR_LEVELS = 0x4000,
};

/* A bit for each figure that a spell has changed, and whether for the better. */
typedef struct {
    uint16_t changed, raised;
} ley_highlights;

typedef struct {
    float slashing, piercing, bludgeoning, cold, fire, acid, nether, lightning;
} ley_armour_profile;

enum { LEY_CREATURE_HIGHLIGHTS = 0x1, LEY_CREATURE_ATTRIBUTES = 0x8 };

typedef struct {
    uint32_t flags; /* LEY_CREATURE_... */
    uint32_t health, max_health;
    uint32_t attributes[LEY_ATTRIBUTES];
    uint32_t stamina, mana, max_stamina, max_mana; /* sent with the attributes */
    ley_highlights highlights;
} ley_creature_profile;

typedef struct {
    uint32_t damage_type, time, skill, damage;
    double variance, damage_modifier, length, max_velocity, offence;
    uint32_t velocity_is_estimated;
} ley_weapon_profile;

typedef struct {
    uint32_t flags, valid_locations, ammo;
} ley_hook_profile;

typedef struct {
    uint32_t guid;
    uint32_t flags; /* LEY_EXAMINED_... */
    uint32_t success;
    ley_property_table properties[LEY_PROPERTY_TYPES];
    ley_spell_list spells; /* the top bit marks one that is cast on the object, not held by it */
    ley_armour_profile armour;
    ley_creature_profile creature;
    ley_weapon_profile weapon;
    ley_hook_profile hook;
    ley_highlights armour_highlights, weapon_highlights, resist_highlights;
    /* Head, chest, abdomen, upper arm, lower arm, hand, upper leg, lower leg, foot. */
    uint32_t armour_levels[9];
} ley_msg_examined;

/* Asking for a creature's health also tells ACE that it is the player's selected target. */
typedef struct {
    uint32_t guid;
    float fraction;
} ley_msg_health;
