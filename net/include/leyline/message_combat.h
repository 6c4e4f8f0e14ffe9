/* Fighting, magic, death and the ways home. */
#pragma once

#include <leyline/message_player.h>

/* clang-format off */
#define LEY_COMBAT_MESSAGES(X) \
    X(COMBAT_MODE,             SERVER, LEY_ACTION(0x0053), ACTION, "ChangeCombatMode",                value) \
    X(MELEE_ATTACK,            SERVER, LEY_ACTION(0x0008), ACTION, "TargetedMeleeAttack",             attack) \
    X(MISSILE_ATTACK,          SERVER, LEY_ACTION(0x000A), ACTION, "TargetedMissileAttack",           attack) \
    X(CANCEL_ATTACK,           SERVER, LEY_ACTION(0x01B7), ACTION, "CancelAttack",                    none) \
    X(ATTACK_BEGUN,            CLIENT, LEY_EVENT(0x01B8),  UI,     "CombatCommenceAttack",            none) \
    X(ATTACK_DONE,             CLIENT, LEY_EVENT(0x01A7),  UI,     "AttackDone",                      code) \
    X(HIT_DEALT,               CLIENT, LEY_EVENT(0x01B1),  UI,     "AttackerNotification",            hit) \
    X(HIT_TAKEN,               CLIENT, LEY_EVENT(0x01B2),  UI,     "DefenderNotification",            hit) \
    X(ATTACK_MISSED,           CLIENT, LEY_EVENT(0x01B3),  UI,     "EvasionAttackerNotification",     name) \
    X(ATTACK_EVADED,           CLIENT, LEY_EVENT(0x01B4),  UI,     "EvasionDefenderNotification",     name) \
    X(KILLED,                  CLIENT, LEY_EVENT(0x01AD),  UI,     "KillerNotification",              text) \
    X(DIED,                    CLIENT, LEY_EVENT(0x01AC),  UI,     "VictimNotification",              text) \
    X(PLAYER_KILLED,           CLIENT, 0x019E,             UI,     "PlayerKilled",                    death) \
    X(SUICIDE,                 SERVER, LEY_ACTION(0x0279), ACTION, "Suicide",                         none) \
    X(ENTER_PK_LITE,           SERVER, LEY_ACTION(0x028F), ACTION, "EnterPkLite",                     none) \
    \
    X(CAST,                    SERVER, LEY_ACTION(0x0048), ACTION, "CastUntargetedSpell",             cast) \
    X(CAST_AT,                 SERVER, LEY_ACTION(0x004A), ACTION, "CastTargetedSpell",               cast) \
    X(FORGET_SPELL,            SERVER, LEY_ACTION(0x01A8), ACTION, "RemoveSpellC2S",                  spell) \
    X(SPELL_LEARNED,           CLIENT, LEY_EVENT(0x02C1),  UI,     "MagicUpdateSpell",                spell) \
    X(SPELL_FORGOTTEN,         CLIENT, LEY_EVENT(0x01A8),  UI,     "MagicRemoveSpell",                spell) \
    X(ENCHANTMENT,             CLIENT, LEY_EVENT(0x02C2),  UI,     "MagicUpdateEnchantment",          enchantment) \
    X(ENCHANTMENTS,            CLIENT, LEY_EVENT(0x02C4),  UI,     "MagicUpdateMultipleEnchantments", enchantments) \
    X(ENCHANTMENT_REMOVED,     CLIENT, LEY_EVENT(0x02C3),  UI,     "MagicRemoveEnchantment",          spell) \
    X(ENCHANTMENTS_REMOVED,    CLIENT, LEY_EVENT(0x02C5),  UI,     "MagicRemoveMultipleEnchantments", spells) \
    X(ENCHANTMENT_DISPELLED,   CLIENT, LEY_EVENT(0x02C7),  UI,     "MagicDispelEnchantment",          spell) \
    X(ENCHANTMENTS_DISPELLED,  CLIENT, LEY_EVENT(0x02C8),  UI,     "MagicDispelMultipleEnchantments", spells) \
    X(ENCHANTMENTS_PURGED,     CLIENT, LEY_EVENT(0x02C6),  UI,     "MagicPurgeEnchantments",          none) \
    X(BAD_ENCHANTMENTS_PURGED, CLIENT, LEY_EVENT(0x0312),  UI,     "MagicPurgeBadEnchantments",       none) \
    \
    X(RECALL_LIFESTONE,        SERVER, LEY_ACTION(0x0063), ACTION, "TeleToLifestone",                 none) \
    X(RECALL_MARKETPLACE,      SERVER, LEY_ACTION(0x028D), ACTION, "TeleToMarketPlace",               none) \
    X(RECALL_HOUSE,            SERVER, LEY_ACTION(0x0262), ACTION, "TeleToHouse",                     none) \
    X(RECALL_MANSION,          SERVER, LEY_ACTION(0x0278), ACTION, "TeleToMansion",                   none) \
    X(RECALL_HOMETOWN,         SERVER, LEY_ACTION(0x02AB), ACTION, "RecallAllegianceHometown",        none) \
    X(RECALL_PK_ARENA,         SERVER, LEY_ACTION(0x0027), ACTION, "TeleToPkArena",                   none) \
    X(RECALL_PK_LITE_ARENA,    SERVER, LEY_ACTION(0x0026), ACTION, "TeleToPklArena",                  none) \
    X(STORM_BREWING,           CLIENT, LEY_EVENT(0x02C9),  UI,     "MiscPortalStormBrewing",          extent) \
    X(STORM_IMMINENT,          CLIENT, LEY_EVENT(0x02CA),  UI,     "MiscPortalStormImminent",         extent) \
    X(STORM,                   CLIENT, LEY_EVENT(0x02CB),  UI,     "MiscPortalStorm",                 none) \
    X(STORM_SUBSIDED,          CLIENT, LEY_EVENT(0x02CC),  UI,     "MiscPortalstormSubsided",         none)
/* clang-format on */

/* The `value` of COMBAT_MODE. The server answers with an update of the integer property 40. */
enum {
    LEY_COMBAT_MODE_PEACE = 1,
    LEY_COMBAT_MODE_MELEE = 2,
    LEY_COMBAT_MODE_MISSILE = 4,
    LEY_COMBAT_MODE_MAGIC = 8,
};

enum { LEY_ATTACK_HEIGHT_HIGH = 1, LEY_ATTACK_HEIGHT_MEDIUM, LEY_ATTACK_HEIGHT_LOW };

typedef struct {
    uint32_t target;
    uint32_t height; /* LEY_ATTACK_HEIGHT_... */
    float power;     /* or a missile's accuracy: 0 to 1 */
} ley_msg_attack;

enum {
    LEY_DAMAGE_SLASHING = 0x001,
    LEY_DAMAGE_PIERCING = 0x002,
    LEY_DAMAGE_BLUDGEONING = 0x004,
    LEY_DAMAGE_COLD = 0x008,
    LEY_DAMAGE_FIRE = 0x010,
    LEY_DAMAGE_ACID = 0x020,
    LEY_DAMAGE_LIGHTNING = 0x040,
    LEY_DAMAGE_HEALTH = 0x080,
    LEY_DAMAGE_STAMINA = 0x100,
    LEY_DAMAGE_MANA = 0x200,
    LEY_DAMAGE_NETHER = 0x400,
};

enum {
    LEY_HIT_CRITICAL_PREVENTED = 0x1, /* by the defender's augmentation */
    LEY_HIT_RECKLESS = 0x2,
    LEY_HIT_SNEAK = 0x4,
    LEY_HIT_OVERPOWERING = 0x8,
};

typedef struct {
    ley_text name;        /* the opponent's */
    uint32_t damage_type; /* LEY_DAMAGE_... */
    double fraction;      /* of the victim's greatest health */
    uint32_t damage;
    uint32_t body_part; /* HIT_TAKEN: 0 the head to 8 a foot, in the order of `armour_levels` */
    uint32_t critical;
    uint64_t conditions; /* LEY_HIT_... */
} ley_msg_hit;

/* Told to everyone near, the victim and the killer included. */
typedef struct {
    ley_text text;
    uint32_t victim, killer;
} ley_msg_death;

typedef struct {
    uint32_t target; /* CAST_AT: the player's own guid for a spell on oneself */
    uint32_t spell;
} ley_msg_cast;

/* Names one enchantment. The layer tells castings of a spell apart, and is 0 for a known spell. */
typedef struct {
    uint16_t id, layer;
} ley_layered_spell;

typedef struct {
    uint32_t count;
    ley_layered_spell *items;
} ley_msg_spells;
