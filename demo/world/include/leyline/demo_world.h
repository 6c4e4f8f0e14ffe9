/* The demo world: an island made by code from a seed, as true DAT files and as rows for ACE's world
 * database. Its plan says what lives there; the SQL and the practice server are both made from it.
 * Text in the plan is ASCII. */
#pragma once

#include <leyline/demo_properties.h>
#include <leyline/error.h>
#include <leyline/memory.h>
#include <leyline/position.h>

#define LEY_DEMO_SEED 1u

/* On a server's clock, in seconds: the start of a day of fair weather. */
#define LEY_DEMO_MORNING 7000.0

/* Ids that the world's tables and a server's fights must agree on. */
#define LEY_DEMO_COMBAT_TABLE 0x30000000u
#define LEY_DEMO_STYLE_SWORD 0x8000003Eu
#define LEY_DEMO_STYLE_SWORD_AND_SHIELD 0x80000040u
#define LEY_DEMO_MOTION_RELOAD 0x40000016u

/* Makes the folder, and writes the three DAT files and world.sql in it. A seed always gives the
 * same bytes. It chooses the hills and woods; the village and the dungeon are the same for all. */
bool ley_demo_world_write(const char *folder, uint32_t seed, ley_error *error);

/* The same world one DAT iteration later, for a server that patches its players' files: tiled roofs
 * are blue, and a portal on the green leads to a new dungeon. */
bool ley_demo_patched_write(const char *folder, uint32_t seed, ley_error *error);

typedef struct {
    int rows;                      /* of landblocks: all LEY_WORLD_BLOCKS for retail's size */
    void (*progress)(double done); /* optional; from 0 to 1 */
} ley_demo_stress;

/* The same island, with a mainland around it and as much art in proportion as retail has. */
bool ley_demo_stress_write(const char *folder, uint32_t seed, ley_demo_stress stress,
                           ley_error *error);

#define LEY_DEMO_LARGEST_DUNGEON 0x00D10000u /* a landblock of the stress world's first row */

/* The stress world also has what a crowd needs: a Setup with as many parts as retail's humans, and
 * a number of styles, each of which is a weapon's Setup and clothing tables that cover them all. */
enum { LEY_DEMO_FIGURE = 0x02001000, LEY_DEMO_GARMENTS = 6 };

static inline uint32_t ley_demo_weapon(uint32_t style)
{
    return LEY_DEMO_FIGURE + 1 + style;
}

static inline uint32_t ley_demo_garment(uint32_t style, int garment)
{
    return 0x10001000 + style * LEY_DEMO_GARMENTS + (uint32_t)garment;
}

/* The values are ACE's weenie types. */
typedef enum {
    LEY_DEMO_PLAIN = 1,
    LEY_DEMO_SHIELD = LEY_DEMO_PLAIN, /* a plain thing that is armour */
    LEY_DEMO_CLOTHING = 2,
    LEY_DEMO_LAUNCHER = 3,
    LEY_DEMO_AMMUNITION = 5,
    LEY_DEMO_SWORD = 6,
    LEY_DEMO_PORTAL = 7,
    LEY_DEMO_BOOK = 8,
    LEY_DEMO_COIN = 9,
    LEY_DEMO_CREATURE = 10,
    LEY_DEMO_VENDOR = 12,
    LEY_DEMO_CORPSE = 14,
    LEY_DEMO_FOOD = 18,
    LEY_DEMO_DOOR = 19,
    LEY_DEMO_CHEST = 20,
    LEY_DEMO_PACK = 21,
    LEY_DEMO_KEY = 22,
    LEY_DEMO_LOCKPICK = 23,
    LEY_DEMO_LIFESTONE = 25,
    LEY_DEMO_ALTAR = 27,
    LEY_DEMO_HEALING_KIT = 28,
    LEY_DEMO_ALLEGIANCE = 30,
    LEY_DEMO_COMPONENT = 32,
    LEY_DEMO_BOLT = 33,
    LEY_DEMO_SCROLL = 34,
    LEY_DEMO_WAND = 35,
    LEY_DEMO_GEM = 38,
    LEY_DEMO_TOOL = 44,
    LEY_DEMO_STACKABLE = 51,
    LEY_DEMO_HOUSE = 53,
    LEY_DEMO_DEED = 54,
    LEY_DEMO_SLUMLORD = 55,
    LEY_DEMO_HOOK = 56,
    LEY_DEMO_STORAGE = 57,
    LEY_DEMO_BOOT_SPOT = 58,
    LEY_DEMO_CHESSBOARD = 60,
    LEY_DEMO_CHESSMAN = 61,
    LEY_DEMO_BINDSTONE = 65,
} ley_demo_kind;

enum { LEY_DEMO_HUMAN = 1 }; /* the class of every player and resident */

/* How a creature fights. All zero: it stays put and never attacks. */
typedef struct {
    float sight;         /* metres within which it notices a player */
    float range;         /* metres between the two bodies within which it attacks */
    uint32_t style;      /* its stance while it fights */
    uint32_t motions[3]; /* its high, middle and low attacks */
    uint32_t damage;     /* the most that one hit does */
    uint32_t launcher;   /* the class that a shooter holds, or 0 */
    uint32_t projectile; /* the class that it shoots, or 0 */
    float speed;         /* of the projectile, in m/s */
} ley_demo_attack;

/* Something that a creature wears or holds. Class 0 is nothing. */
typedef struct {
    uint32_t class_id;
    uint32_t colour; /* a palette template of a garment's clothing table */
} ley_demo_gear;

enum { LEY_DEMO_GEAR = 5 };

typedef struct {
    ley_demo_key key;
    double number;
    const char *text; /* of a string, which has no number */
} ley_demo_property;

/* Why a class names another. Those below 0x100 are ACE's destinations. */
typedef enum {
    LEY_DEMO_CONTAINS = 1, /* a creature leaves it on its corpse */
    LEY_DEMO_SELLS = 4,
    LEY_DEMO_COSTS = 16, /* to buy a house */
    LEY_DEMO_RENTS_FOR = 32,
    LEY_DEMO_SPAWNS = 0x100,
} ley_demo_purpose;

typedef struct {
    ley_demo_purpose purpose;
    uint32_t class_id;
    uint32_t count; /* 0 is one, or all that a vendor's customers want */
} ley_demo_stock;

/* ACE's emote categories. */
typedef enum {
    LEY_DEMO_ON_TRADE = 2,
    LEY_DEMO_ON_TRAVEL = 4,
    LEY_DEMO_ON_GIFT = 6,
    LEY_DEMO_ON_USE = 7,
    LEY_DEMO_ON_YES = 22,
    LEY_DEMO_ON_NO = 23,
} ley_demo_cue;

/* ACE's emote types. */
typedef enum {
    LEY_DEMO_AWARD_EXPERIENCE = 2,
    LEY_DEMO_GIVE = 3,
    LEY_DEMO_TELL = 10,
    LEY_DEMO_STAMP_QUEST = 22,
    LEY_DEMO_AWARD_TITLE = 34,
    LEY_DEMO_POP_UP = 68,
    LEY_DEMO_CLEAR_PROPERTY = 69,
    LEY_DEMO_ASK = 75,
    LEY_DEMO_START_BARBER = 101,
} ley_demo_act;

/* One step of what an object does in answer to a player. The steps of one cue stand together. */
typedef struct {
    ley_demo_cue cue;
    ley_demo_act act;
    const char *text;
    uint32_t number; /* the class, title, property or experience that the act names */
    uint32_t gift;   /* the class that LEY_DEMO_ON_GIFT waits for */
} ley_demo_reply;

/* A kind of object: a weenie, to ACE. */
typedef struct {
    uint32_t id;
    const char *class_name; /* what @create takes */
    const char *name;
    ley_demo_kind kind;
    uint32_t item_type;                 /* as on the wire */
    uint32_t setup, motion_table, icon; /* record ids; the motion table may be 0 */
    float scale;
    uint32_t state;             /* physics state bits */
    float use_radius;           /* metres; 0 if it cannot be used */
    uint32_t health, run_skill; /* a creature's */
    ley_demo_attack attack;
    float reset_time;         /* seconds until an open door shuts itself */
    ley_position destination; /* a portal's */
    float translucency;       /* 0 is opaque */
    bool peaceful;            /* a creature that cannot be attacked */
    /* A human creature's base palette, and the one that gives its skin, hair and eyes; else 0. */
    uint32_t palette, complexion;
    ley_demo_gear gear[LEY_DEMO_GEAR];
    struct {
        uint32_t table;
        uint32_t locations, coverage; /* bits for parts of the body, as on the wire */
    } garment;
    const char *leads_to; /* the place that is a portal's destination */
    /* Each list is NULL, or ends with an entry that is all zero. */
    const ley_demo_property *properties;
    const ley_demo_stock *stock;
    const ley_demo_reply *replies;
    const char *const *pages;
} ley_demo_class;

/* One of the class's `properties`, or 0. */
double ley_demo_number(const ley_demo_class *class, ley_demo_key key);

/* An object that is there from the start. */
typedef struct {
    uint32_t guid;
    uint32_t class_id;
    ley_position position;
    uint32_t house; /* the guid of the house that it belongs to, or 0 */
} ley_demo_instance;

/* Colours [first, first + count) come from `palette`. Both numbers are multiples of 8. */
typedef struct {
    uint32_t palette;
    uint32_t first, count;
} ley_demo_dye;

enum { LEY_DEMO_DYES = 6 }; /* skin, hair, eyes, shirt, trousers and boots */

typedef struct {
    uint32_t palette; /* the one that the dyes alter */
    ley_demo_dye dyes[LEY_DEMO_DYES];
} ley_demo_look;

/* A human's colours. Every number gives a good one, and neighbouring numbers differ clearly. */
ley_demo_look ley_demo_look_of(uint32_t number);

typedef enum { LEY_DEMO_PASS, LEY_DEMO_REST, LEY_DEMO_JUMP, LEY_DEMO_WAVE } ley_demo_deed;

#define LEY_DEMO_WAVE_MOTION 0x13000087u

typedef struct {
    ley_position position;
    bool run;           /* on the way here */
    ley_demo_deed deed; /* on arriving */
} ley_demo_stop;

/* Someone whom the practice server plays. The route is a loop of clear, straight legs, and begins
 * at its first stop. */
typedef struct {
    const char *name;
    ley_demo_look look;
    const ley_demo_stop *route;
    size_t stop_count;
} ley_demo_resident;

/* Somewhere to stand, on the ground or a floor, facing what the place is named for. */
typedef struct {
    const char *name;
    ley_position position;
} ley_demo_place;

typedef struct {
    ley_position start; /* where a new character appears */
    const ley_demo_class *classes;
    const ley_demo_instance *instances;
    const ley_demo_resident *residents;
    const ley_demo_place *places;
    size_t class_count, instance_count, resident_count, place_count;
} ley_demo_plan;

/* The plan lasts as long as `arena`. */
const ley_demo_plan *ley_demo_plan_make(uint32_t seed, ley_arena *arena);

/* Each is NULL if there is none. */
const ley_demo_class *ley_demo_class_by_id(const ley_demo_plan *plan, uint32_t id);
const ley_demo_class *ley_demo_class_named(const ley_demo_plan *plan, const char *class_name);
const ley_demo_place *ley_demo_place_named(const ley_demo_plan *plan, const char *name);
