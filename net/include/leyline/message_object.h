/* Objects coming, changing and going. */
#pragma once

#include <leyline/message_movement.h>

/* clang-format off */
#define LEY_OBJECT_MESSAGES(X) \
    X(OBJECT_CREATE,      CLIENT, 0xF745, WORLD,   "ObjectCreate",        object) \
    X(OBJECT_UPDATE,      CLIENT, 0xF7DB, WORLD,   "UpdateObject",        object) \
    X(OBJECT_DELETE,      CLIENT, 0xF747, WORLD,   "ObjectDelete",        object_delete) \
    X(PLAYER_CREATE,      CLIENT, 0xF746, WORLD,   "PlayerCreate",        guid) \
    X(APPEARANCE,         CLIENT, 0xF625, WORLD,   "ObjDescEvent",        appearance) \
    X(PARENT,             CLIENT, 0xF749, WORLD,   "ParentEvent",         parent) \
    X(PICKUP,             CLIENT, 0xF74A, WORLD,   "PickupEvent",         pickup) \
    X(STATE,              CLIENT, 0xF74B, WORLD,   "SetState",            state) \
    X(PLAY_EFFECT,        CLIENT, 0xF755, WORLD,   "PlayEffect",          effect) \
    X(ENVIRONS,           CLIENT, 0xEA60, UI,      "AdminEnvirons",       value) \
    X(REQUEST_APPEARANCE, SERVER, 0xF6EA, CONTROL, "ForceObjectDescSend", guid) \
    X(SOUND,              CLIENT, 0xF750, WORLD,   "Sound",               effect)
/* clang-format on */

typedef struct {
    uint32_t palette;
    uint8_t offset, length; /* in units of 8 colours; a length of 0 is 256 */
} ley_wire_subpalette;

typedef struct {
    uint8_t part;
    uint32_t old_texture, new_texture;
} ley_wire_texture_change;

typedef struct {
    uint8_t part;
    uint32_t model;
} ley_wire_part_change;

/* How an object differs from its Setup. */
typedef struct {
    uint32_t palette; /* sent only with subpalettes */
    uint8_t subpalette_count, texture_count, part_count;
    ley_wire_subpalette *subpalettes;
    ley_wire_texture_change *textures;
    ley_wire_part_change *parts;
    bool wide_ids; /* it came with ids packed as retail packs them, less tightly than ACE */
} ley_wire_appearance;

enum {
    LEY_HAS_SETUP = 0x00001,
    LEY_HAS_MOTION_TABLE = 0x00002,
    LEY_HAS_VELOCITY = 0x00004,
    LEY_HAS_ACCELERATION = 0x00008,
    LEY_HAS_OMEGA = 0x00010,
    LEY_HAS_PARENT = 0x00020,
    LEY_HAS_CHILDREN = 0x00040,
    LEY_HAS_SCALE = 0x00080,
    LEY_HAS_FRICTION = 0x00100,
    LEY_HAS_ELASTICITY = 0x00200,
    LEY_HAS_SOUND_TABLE = 0x00800,
    LEY_HAS_SCRIPT_TABLE = 0x01000,
    LEY_HAS_DEFAULT_SCRIPT = 0x02000,
    LEY_HAS_SCRIPT_INTENSITY = 0x04000,
    LEY_HAS_POSITION = 0x08000,
    LEY_HAS_MOVEMENT = 0x10000,
    LEY_HAS_PLACEMENT = 0x20000, /* unless it has a movement */
    LEY_HAS_TRANSLUCENCY = 0x40000,
};

typedef struct {
    uint32_t guid, location;
} ley_wire_child;

typedef struct {
    uint16_t position, movement, state, vector, teleport, control, force, appearance, instance;
} ley_wire_stamps;

typedef struct {
    uint32_t flags;         /* LEY_HAS_... */
    uint32_t state;         /* retail's physics state, whose bits physics names */
    bool movement_is_empty; /* LEY_HAS_MOVEMENT is set, yet none was sent */
    ley_wire_movement movement;
    uint32_t autonomous;
    uint32_t placement;
    ley_position position;
    uint32_t motion_table, sound_table, script_table, setup;
    ley_wire_child parent; /* who holds it, and where */
    uint32_t child_count;
    ley_wire_child *children;
    float scale, friction, elasticity, translucency;
    vec3s velocity, acceleration, omega;
    uint32_t default_script;
    float script_intensity;
    ley_wire_stamps stamps;
} ley_wire_physics;

enum {
    LEY_WEENIE_PLURAL = 0x00000001,
    LEY_WEENIE_ITEM_CAPACITY = 0x00000002,
    LEY_WEENIE_CONTAINER_CAPACITY = 0x00000004,
    LEY_WEENIE_VALUE = 0x00000008,
    LEY_WEENIE_USABLE = 0x00000010,
    LEY_WEENIE_USE_RADIUS = 0x00000020,
    LEY_WEENIE_MONARCH = 0x00000040,
    LEY_WEENIE_UI_EFFECTS = 0x00000080,
    LEY_WEENIE_AMMO = 0x00000100,
    LEY_WEENIE_COMBAT_USE = 0x00000200,
    LEY_WEENIE_STRUCTURE = 0x00000400,
    LEY_WEENIE_MAX_STRUCTURE = 0x00000800,
    LEY_WEENIE_STACK = 0x00001000,
    LEY_WEENIE_MAX_STACK = 0x00002000,
    LEY_WEENIE_CONTAINER = 0x00004000,
    LEY_WEENIE_WIELDER = 0x00008000,
    LEY_WEENIE_VALID_LOCATIONS = 0x00010000,
    LEY_WEENIE_LOCATION = 0x00020000,
    LEY_WEENIE_PRIORITY = 0x00040000,
    LEY_WEENIE_TARGET_TYPE = 0x00080000,
    LEY_WEENIE_BLIP = 0x00100000,
    LEY_WEENIE_BURDEN = 0x00200000,
    LEY_WEENIE_SPELL = 0x00400000,
    LEY_WEENIE_RADAR = 0x00800000,
    LEY_WEENIE_WORKMANSHIP = 0x01000000,
    LEY_WEENIE_HOUSE_OWNER = 0x02000000,
    LEY_WEENIE_RESTRICTIONS = 0x04000000,
    LEY_WEENIE_SCRIPT = 0x08000000,
    LEY_WEENIE_HOOK_TYPE = 0x10000000,
    LEY_WEENIE_HOOK_ITEM_TYPES = 0x20000000,
    LEY_WEENIE_OVERLAY = 0x40000000,
};
#define LEY_WEENIE_MATERIAL 0x80000000u /* too large for an enum */

enum {
    LEY_WEENIE2_UNDERLAY = 0x1,
    LEY_WEENIE2_COOLDOWN = 0x2,
    LEY_WEENIE2_COOLDOWN_TIME = 0x4,
    LEY_WEENIE2_PET_OWNER = 0x8,
};

/* Places on the body. One thing may take several. */
enum {
    LEY_WORN_HEAD = 0x00000001,
    LEY_WORN_SHIRT = 0x00000002,
    LEY_WORN_UNDER_ABDOMEN = 0x00000004,
    LEY_WORN_HANDS = 0x00000020,
    LEY_WORN_TROUSERS = 0x00000040,
    LEY_WORN_FEET = 0x00000100,
    LEY_WORN_CHEST = 0x00000200,
    LEY_WORN_ABDOMEN = 0x00000400,
    LEY_WORN_UPPER_ARMS = 0x00000800,
    LEY_WORN_LOWER_ARMS = 0x00001000,
    LEY_WORN_UPPER_LEGS = 0x00002000,
    LEY_WORN_LOWER_LEGS = 0x00004000,
    LEY_WORN_APPAREL = 0x00007FFF, /* all of those, and sleeves and hose */
    LEY_WORN_NECK = 0x00008000,
    LEY_WORN_LEFT_WRIST = 0x00010000,
    LEY_WORN_RIGHT_WRIST = 0x00020000,
    LEY_WORN_LEFT_FINGER = 0x00040000,
    LEY_WORN_RIGHT_FINGER = 0x00080000,
    LEY_WORN_MELEE = 0x00100000,
    LEY_WORN_SHIELD = 0x00200000, /* or a second weapon */
    LEY_WORN_MISSILE = 0x00400000,
    LEY_WORN_AMMO = 0x00800000,
    LEY_WORN_CASTER = 0x01000000,
    LEY_WORN_TWO_HANDED = 0x02000000,
    LEY_WORN_WEAPON = LEY_WORN_MELEE | LEY_WORN_MISSILE | LEY_WORN_CASTER | LEY_WORN_TWO_HANDED,
    LEY_WORN_TRINKET = 0x04000000,
    LEY_WORN_CLOAK = 0x08000000,
    LEY_WORN_BLUE_SIGIL = 0x10000000,
    LEY_WORN_YELLOW_SIGIL = 0x20000000,
    LEY_WORN_RED_SIGIL = 0x40000000,
};

/* From where a thing can be used, and in the high half, on a target where. */
enum { LEY_USABLE_NO = 0x01, LEY_USABLE_FROM_AFAR = 0x20, LEY_USABLE_ON_SOMETHING = 0xFF0000 };

enum {
    LEY_DESC_OPENABLE = 0x00000001,
    LEY_DESC_INSCRIBABLE = 0x00000002,
    LEY_DESC_STUCK = 0x00000004,
    LEY_DESC_PLAYER = 0x00000008,
    LEY_DESC_ATTACKABLE = 0x00000010,
    LEY_DESC_PLAYER_KILLER = 0x00000020,
    LEY_DESC_HIDDEN_ADMIN = 0x00000040,
    LEY_DESC_UI_HIDDEN = 0x00000080,
    LEY_DESC_BOOK = 0x00000100,
    LEY_DESC_VENDOR = 0x00000200,
    LEY_DESC_DOOR = 0x00001000,
    LEY_DESC_CORPSE = 0x00002000,
    LEY_DESC_LIFESTONE = 0x00004000,
    LEY_DESC_PORTAL = 0x00040000,
    LEY_DESC_ADMIN = 0x00100000,
    LEY_DESC_FREE_PK = 0x00200000,
    LEY_DESC_IGNORES_BARRIERS = 0x00400000,
    LEY_DESC_PK_LITE = 0x02000000,
    LEY_DESC_HAS_FLAGS2 = 0x04000000,
};

#define LEY_ITEM_TYPE_CREATURE 0x10

typedef struct {
    uint32_t guid, may_use_storage;
} ley_house_guest;

/* Who may pass a house's barrier. */
typedef struct {
    uint32_t version, is_open, monarch;
    uint16_t guest_count, buckets;
    ley_house_guest *guests;
} ley_house_restrictions;

/* What the game's rules and interface know of an object. */
typedef struct {
    uint32_t flags;  /* LEY_WEENIE_... */
    uint32_t flags2; /* LEY_WEENIE2_..., sent with LEY_DESC_HAS_FLAGS2 */
    ley_text name;
    uint32_t class_id, icon, item_type;
    uint32_t description; /* LEY_DESC_... */
    ley_text plural;
    uint8_t item_capacity, container_capacity, combat_use, blip, radar;
    uint16_t ammo, structure, max_structure, stack, max_stack, script, burden, spell, hook_type;
    uint32_t value, usable, target_type, ui_effects;
    float use_radius, workmanship;
    uint32_t container, wielder, valid_locations, location, priority;
    uint32_t house_owner, hook_item_types, monarch, overlay, underlay, material;
    ley_house_restrictions restrictions;
    uint32_t cooldown, pet_owner;
    double cooldown_time;
    bool wide_ids; /* as in an appearance */
} ley_wire_weenie;

/* OBJECT_CREATE merges into an object of the same instance; OBJECT_UPDATE always rebuilds it. */
typedef struct {
    uint32_t guid;
    ley_wire_appearance appearance;
    ley_wire_physics physics;
    ley_wire_weenie weenie;
} ley_msg_object;

typedef struct {
    uint32_t guid;
    uint16_t instance_stamp;
} ley_msg_object_delete;

typedef struct {
    uint32_t guid;
    ley_wire_appearance appearance;
    uint16_t instance_stamp, appearance_stamp;
} ley_msg_appearance;

typedef struct {
    uint32_t parent, child, location, placement;
    uint16_t parent_instance_stamp, child_position_stamp;
} ley_msg_parent;

/* The object has left the world for someone's pack. */
typedef struct {
    uint32_t guid;
    uint16_t instance_stamp, position_stamp;
} ley_msg_pickup;

typedef struct {
    uint32_t guid, state;
    uint16_t instance_stamp, state_stamp;
} ley_msg_state;

typedef struct {
    uint32_t guid;
    uint32_t type;   /* a key of the object's script table, or of its sound table */
    float intensity; /* or volume */
} ley_msg_effect;

/* The `value` of ENVIRONS: a fog over the whole world, or from the roar up a sound of the
 * interface. */
enum {
    LEY_ENVIRONS_CLEAR,
    LEY_ENVIRONS_RED_FOG,
    LEY_ENVIRONS_BLUE_FOG,
    LEY_ENVIRONS_WHITE_FOG,
    LEY_ENVIRONS_GREEN_FOG,
    LEY_ENVIRONS_BLACK_FOG,
    LEY_ENVIRONS_BLIND_FOG, /* black too */
    LEY_ENVIRONS_ROAR = 0x65,
};
