/* The words in which classes are written. Numbers are ACE's. */
#pragma once

#include "icons/icons.h"
#include "subjects.h"

#include <leyline/physics.h>

typedef LEY_ARRAY(ley_demo_class) catalogue;

/* Each adds its own. */
void ley_demo_list_arms(catalogue *all);
void ley_demo_list_goods(catalogue *all);
void ley_demo_list_folk(catalogue *all, ley_arena *arena);
void ley_demo_list_fixtures(catalogue *all);
void ley_demo_list_components(catalogue *all, ley_arena *arena);
void ley_demo_list_spell_classes(catalogue *all, ley_arena *arena);

static inline void list_all(catalogue *all, const ley_demo_class *classes, size_t count)
{
    for (size_t i = 0; i < count; i++)
        LEY_PUSH(all, classes[i]);
}

/* For a class that is made in a function, whose properties would not outlive it. */
void ley_demo_list_copy(catalogue *all, ley_demo_class class, ley_arena *arena);

enum {
    ITEM_MELEE_WEAPON = 0x1,
    ITEM_ARMOUR = 0x2,
    ITEM_CLOTHING = 0x4,
    ITEM_JEWEL = 0x8,
    ITEM_CREATURE = 0x10,
    ITEM_FOOD = 0x20,
    ITEM_MONEY = 0x40,
    ITEM_MISC = 0x80,
    ITEM_MISSILE_WEAPON = 0x100,
    ITEM_CONTAINER = 0x200,
    ITEM_GEM = 0x800,
    ITEM_COMPONENT = 0x1000,
    ITEM_WRITABLE = 0x2000,
    ITEM_KEY = 0x4000,
    ITEM_CASTER = 0x8000,
    ITEM_PORTAL = 0x10000,
    ITEM_LIFESTONE = 0x10000000,
    ITEM_TOOL = 0x20000000,
    ITEM_SALVAGE = 0x40000000,
};
#define ITEM_GAME 0x80000000u

enum {
    UNUSABLE = 1,
    FROM_PACK = 8,
    FROM_NEARBY = 0x20,
    OPEN_NEARBY = 0x30,
    OPEN_ANYWHERE = 0x38,
    ON_CARRIED = 0x80008,
    ON_NEARBY = 0x200008,
    ON_SELF_OR_NEARBY = 0x220008,
    WIELDED_ON_AFAR = 0x600004,
};

enum { SLASH = 1, PIERCE = 2, BLUDGEON = 4, COLD = 8, FIRE = 0x10, ACID = 0x20, LIGHTNING = 0x40 };
enum { GLOWS_MAGIC = 1, GLOWS_HEALTH = 4, GLOWS_MANA = 8, GLOWS_STAMINA = 0x10, GLOWS_FIRE = 0x20 };
enum { IRON = 0x3D, OAK = 0x4B };
enum { ON_FLOOR = 1, ON_WALL = 2 };
#define BRASS_LOCK "brass"

enum {
    WALKS = LEY_STATE_GRAVITY | LEY_STATE_REPORT_COLLISIONS, /* retail's monsters run off edges */
    LIES = LEY_STATE_GRAVITY | LEY_STATE_ETHEREAL | LEY_STATE_IGNORE_COLLISIONS,
};

/* clang-format off */
#define ITEM(kind, item_type, setup, icon)                                                         \
    LEY_DEMO_##kind, ITEM_##item_type, SETUP_##setup, 0, icon, .state = LIES

#define HAS(...) .properties = (const ley_demo_property[]){__VA_ARGS__, {0}}
#define IS(key, value) {LEY_DEMO_HAS_##key, .number = (value)}
#define SAYS(key, words) {LEY_DEMO_HAS_##key, .text = (words)}
#define WORTH(value, burden) IS(VALUE, value), IS(BURDEN, burden)
#define STACKS(most, value, burden)                                                                \
    WORTH(value, burden), IS(STACK, 1), IS(MAX_STACK, most), IS(UNIT_VALUE, value),                \
    IS(UNIT_BURDEN, burden)

#define STOCK(...) .stock = (const ley_demo_stock[]){__VA_ARGS__, {0}}
#define CONTAINS(class, count) {LEY_DEMO_CONTAINS, CLASS_##class, count}
#define REPLIES(...) .replies = (const ley_demo_reply[]){__VA_ARGS__, {0}}
/* clang-format on */
