/* The player's own numbers, and updates to anyone's. */
#pragma once

#include <leyline/codec.h>

/* clang-format off */
#define LEY_PLAYER_MESSAGES(X) \
    X(PLAYER_DESCRIPTION,  CLIENT, LEY_EVENT(0x0013), UI, "PlayerDescription",               player) \
    X(PRIVATE_INT,         CLIENT, 0x02CD,            UI, "PrivateUpdatePropertyInt",        property) \
    X(PUBLIC_INT,          CLIENT, 0x02CE,            UI, "PublicUpdatePropertyInt",         property) \
    X(PRIVATE_INT64,       CLIENT, 0x02CF,            UI, "PrivateUpdatePropertyInt64",      property) \
    X(PUBLIC_INT64,        CLIENT, 0x02D0,            UI, "PublicUpdatePropertyInt64",       property) \
    X(PRIVATE_BOOL,        CLIENT, 0x02D1,            UI, "PrivateUpdatePropertyBool",       property) \
    X(PUBLIC_BOOL,         CLIENT, 0x02D2,            UI, "PublicUpdatePropertyBool",        property) \
    X(PRIVATE_FLOAT,       CLIENT, 0x02D3,            UI, "PrivateUpdatePropertyFloat",      property) \
    X(PUBLIC_FLOAT,        CLIENT, 0x02D4,            UI, "PublicUpdatePropertyFloat",       property) \
    X(PRIVATE_STRING,      CLIENT, 0x02D5,            UI, "PrivateUpdatePropertyString",     property) \
    X(PUBLIC_STRING,       CLIENT, 0x02D6,            UI, "PublicUpdatePropertyString",      property) \
    X(PRIVATE_DATA_ID,     CLIENT, 0x02D7,            UI, "PrivateUpdatePropertyDataID",     property) \
    X(PUBLIC_DATA_ID,      CLIENT, 0x02D8,            UI, "PublicUpdatePropertyDataID",      property) \
    X(PRIVATE_GUID,        CLIENT, 0x02D9,            UI, "PrivateUpdatePropertyInstanceID", property) \
    X(PUBLIC_GUID,         CLIENT, 0x02DA,            UI, "PublicUpdateInstanceId",          property) \
    X(PRIVATE_POSITION,    CLIENT, 0x02DB,            UI, "PrivateUpdatePosition",           property) \
    X(PUBLIC_POSITION,     CLIENT, 0x02DC,            UI, "PublicUpdatePosition",            property) \
    X(PRIVATE_SKILL,       CLIENT, 0x02DD,            UI, "PrivateUpdateSkill",              skill) \
    X(PUBLIC_SKILL,        CLIENT, 0x02DE,            UI, "PublicUpdateSkill",               skill) \
    X(PRIVATE_ATTRIBUTE,   CLIENT, 0x02E3,            UI, "PrivateUpdateAttribute",          attribute) \
    X(PUBLIC_ATTRIBUTE,    CLIENT, 0x02E4,            UI, "PublicUpdateAttribute",           attribute) \
    X(PRIVATE_VITAL,       CLIENT, 0x02E7,            UI, "PrivateUpdateVital",              vital) \
    X(PUBLIC_VITAL,        CLIENT, 0x02E8,            UI, "PublicUpdateVital",               vital) \
    X(PRIVATE_VITAL_LEVEL, CLIENT, 0x02E9,            UI, "PrivateUpdateAttribute2ndLevel",  vital_level) \
    X(PUBLIC_VITAL_LEVEL,  CLIENT, 0x02EA,            UI, "PublicUpdateAttribute2ndLevel",   vital_level)
/* clang-format on */

/* In the order of their updates' opcodes. Each type has its own keys. */
typedef enum {
    LEY_PROPERTY_INT,
    LEY_PROPERTY_INT64,
    LEY_PROPERTY_BOOL,
    LEY_PROPERTY_FLOAT,
    LEY_PROPERTY_STRING,
    LEY_PROPERTY_DATA_ID,
    LEY_PROPERTY_GUID,
    LEY_PROPERTY_POSITION,
    LEY_PROPERTY_TYPES
} ley_property_type;

enum {
    LEY_INT_BURDEN = 5,
    LEY_INT_SKILL_CREDITS = 24,
    LEY_INT_LEVEL = 25,
    LEY_INT_DEATHS = 43,
    LEY_INT_GENDER = 113,
    LEY_INT_PLAYER_KILLER_STATUS = 134,
    LEY_INT_HERITAGE = 188,
    LEY_INT_CARRYING_AUGMENTATIONS = 230,
    LEY_BOOL_LOCKED = 3,
    LEY_STRING_NAME = 1,
    LEY_STRING_LONG_DESCRIPTION = 16,
};

/* The values of LEY_INT_PLAYER_KILLER_STATUS. */
enum {
    LEY_KILLER_NO = 0x02,
    LEY_KILLER_FULL = 0x04,
    LEY_KILLER_FREE = 0x20,
    LEY_KILLER_LITE = 0x40,
};

typedef struct {
    uint32_t key;
    union {
        int32_t integer; /* INT, BOOL */
        int64_t integer64;
        double real;
        ley_text text;
        uint32_t id; /* DATA_ID, GUID */
        ley_position position;
    };
} ley_property;

typedef struct {
    uint16_t count;
    uint16_t buckets; /* here and elsewhere: the size of the sender's hash table, of no use to us */
    ley_property *items;
} ley_property_table;

/* NULL if the key is absent. */
const ley_property *ley_property_find(const ley_property_table *table, uint32_t key);

/* The keys of attribute updates, and one more than their places in a ley_msg_player. */
enum {
    LEY_ATTRIBUTE_STRENGTH = 1,
    LEY_ATTRIBUTE_ENDURANCE,
    LEY_ATTRIBUTE_QUICKNESS,
    LEY_ATTRIBUTE_COORDINATION,
    LEY_ATTRIBUTE_FOCUS,
    LEY_ATTRIBUTE_SELF,
    LEY_ATTRIBUTES = LEY_ATTRIBUTE_SELF
};

/* Places in a ley_msg_player. An update's key is 2 * place + 1 for the whole vital, and one more
 * for its current level. */
enum { LEY_VITAL_HEALTH, LEY_VITAL_STAMINA, LEY_VITAL_MANA, LEY_VITALS };

/* An attribute is worth `base` + `ranks`; a vital's maximum adds a formula of attributes. */
typedef struct {
    uint32_t ranks, base, experience;
    uint32_t current; /* vitals only */
} ley_wire_stat;

typedef enum {
    LEY_SKILL_INACTIVE,
    LEY_SKILL_UNTRAINED,
    LEY_SKILL_TRAINED,
    LEY_SKILL_SPECIALISED
} ley_skill_training;

enum { LEY_SKILL_ID_JUMP = 22, LEY_SKILL_ID_RUN = 24 };

/* A skill is worth `base` + `ranks` + a formula of attributes. */
typedef struct {
    uint32_t id;
    uint16_t ranks, version;
    uint32_t training; /* a ley_skill_training */
    uint32_t experience, base, last_resistance;
    double last_used;
} ley_wire_skill;

typedef struct {
    uint32_t id;
    float likelihood;
} ley_known_spell;

typedef struct {
    uint16_t spell, layer, category, has_spell_set;
    uint32_t power;
    double start, duration; /* seconds; the start is counted from now, so it is not positive */
    uint32_t caster;
    float degrade_modifier, degrade_limit;
    double last_degraded;
    uint32_t stat_type, stat_key;
    float stat_value;
    uint32_t spell_set;
} ley_enchantment;

typedef struct {
    uint32_t count;
    ley_enchantment *items;
} ley_enchantment_list;

enum {
    LEY_ENCHANTMENTS_MULTIPLYING = 0x1,
    LEY_ENCHANTMENTS_ADDING = 0x2,
    LEY_ENCHANTMENTS_VITAE = 0x4,
    LEY_ENCHANTMENTS_COOLDOWNS = 0x8,
};

typedef struct {
    uint32_t flags; /* LEY_ENCHANTMENTS_... */
    ley_enchantment_list multiplying, adding, cooldowns;
    ley_enchantment vitae;
} ley_enchantments;

typedef struct {
    uint32_t slot, guid;
    uint16_t spell, layer;
} ley_shortcut;

typedef struct {
    uint32_t count;
    uint32_t *spells;
} ley_spell_list;

typedef struct {
    uint32_t component, quantity;
} ley_wanted_component;

enum {
    LEY_OPTIONS_SHORTCUTS = 0x001,
    LEY_OPTIONS_5_SPELL_BARS = 0x004,
    LEY_OPTIONS_COMPONENTS = 0x008,
    LEY_OPTIONS_7_SPELL_BARS = 0x010,
    LEY_OPTIONS_SPELL_FILTERS = 0x020,
    LEY_OPTIONS_SECOND_WORD = 0x040,
    LEY_OPTIONS_TIME_FORMAT = 0x080,
    LEY_OPTIONS_PROPERTIES = 0x100,
    LEY_OPTIONS_WINDOWS = 0x200,
    LEY_OPTIONS_8_SPELL_BARS = 0x400,
};

/* The client's settings, which the server keeps for it. */
typedef struct {
    uint32_t flags; /* LEY_OPTIONS_... */
    uint32_t options, options2;
    uint32_t shortcut_count;
    ley_shortcut *shortcuts;
    ley_spell_list spell_bars[8]; /* one, unless the flags say more */
    uint16_t component_count, component_buckets;
    ley_wanted_component *components;
    uint32_t spell_filters;
    ley_text time_format;
    uint32_t property_flags; /* 1 ints, 2 bools, 4 floats, 8 strings */
    ley_property_table properties[LEY_PROPERTY_TYPES];
    ley_bytes windows; /* the retail client's window layout, kept as it came */
} ley_player_options;

typedef struct {
    uint32_t guid;
    uint32_t kind; /* 0 an item, 1 a pack, 2 a focus that takes a pack's place */
} ley_carried_item;

typedef struct {
    uint32_t guid, location, priority;
} ley_worn_item;

enum {
    LEY_PLAYER_INTS = 0x01,
    LEY_PLAYER_BOOLS = 0x02,
    LEY_PLAYER_FLOATS = 0x04,
    LEY_PLAYER_DATA_IDS = 0x08,
    LEY_PLAYER_STRINGS = 0x10,
    LEY_PLAYER_POSITIONS = 0x20,
    LEY_PLAYER_GUIDS = 0x40,
    LEY_PLAYER_INT64S = 0x80,
};

enum {
    LEY_PLAYER_STATS = 0x001,
    LEY_PLAYER_SKILLS = 0x002,
    LEY_PLAYER_SPELLS = 0x100,
    LEY_PLAYER_ENCHANTMENTS = 0x200,
};

#define LEY_PLAYER_ALL_STATS 0x1FF

typedef struct {
    uint32_t property_flags; /* LEY_PLAYER_INTS and so on */
    uint32_t weenie_type;
    ley_property_table properties[LEY_PROPERTY_TYPES];
    uint32_t flags; /* LEY_PLAYER_STATS and so on */
    uint32_t has_health;
    uint32_t stat_flags; /* a bit for each attribute, then each vital */
    ley_wire_stat attributes[LEY_ATTRIBUTES], vitals[LEY_VITALS];
    uint16_t skill_count, skill_buckets, spell_count, spell_buckets;
    ley_wire_skill *skills;
    ley_known_spell *spells;
    ley_enchantments enchantments;
    ley_player_options options;
    uint32_t carried_count, worn_count;
    ley_carried_item *carried;
    ley_worn_item *worn;
} ley_msg_player;

/* In each update, `stamp` counts the changes to that one value. A private update is about the
 * player, and has no `guid`. */
typedef struct {
    uint8_t stamp;
    uint32_t guid;
    ley_property_type type; /* set by decoding; encoding goes by the message's kind */
    ley_property value;
} ley_msg_property;

typedef struct {
    uint8_t stamp;
    uint32_t guid;
    ley_wire_skill value;
} ley_msg_skill;

typedef struct {
    uint8_t stamp;
    uint32_t guid, key;
    ley_wire_stat value; /* of a VITAL_LEVEL, only `current` */
} ley_msg_stat;
