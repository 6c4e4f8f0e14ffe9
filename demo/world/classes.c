/* The kinds of object that a server can make. */
#include "looks.h"
#include "subjects.h"

#include <leyline/physics.h>

enum {
    ITEM_MELEE_WEAPON = 0x1,
    ITEM_ARMOUR = 0x2,
    ITEM_CLOTHING = 0x4,
    ITEM_CREATURE = 0x10,
    ITEM_MONEY = 0x40,
    ITEM_MISC = 0x80,
    ITEM_MISSILE_WEAPON = 0x100,
    ITEM_CONTAINER = 0x200,
    ITEM_PORTAL = 0x10000,
};

enum {
    WALKS = LEY_STATE_GRAVITY | LEY_STATE_REPORT_COLLISIONS, /* retail's monsters run off edges */
    LIES = LEY_STATE_GRAVITY | LEY_STATE_ETHEREAL | LEY_STATE_IGNORE_COLLISIONS,
    HANGS = LEY_STATE_HAS_PHYSICS_BSP | LEY_STATE_REPORT_COLLISIONS | LEY_STATE_IGNORE_COLLISIONS,
    BECKONS =
        LEY_STATE_GRAVITY | LEY_STATE_LIGHTING | LEY_STATE_ETHEREAL | LEY_STATE_REPORT_COLLISIONS,
};

#define ITEM(kind, item_type, setup) kind, item_type, setup, .state = LIES
#define CREATURE(setup, motions) LEY_DEMO_CREATURE, ITEM_CREATURE, setup, motions, .state = WALKS
#define GARMENT(item_type, ...)                                                                    \
    ITEM(LEY_DEMO_CLOTHING, item_type, SETUP_SACK), .garment = {__VA_ARGS__}
/* Someone who stays put. Colours are swatches. */
#define PERSON(swatch, ...)                                                                        \
    CREATURE(SETUP_HUMAN, MOTIONS_HUMAN), .health = 50, .palette = PALETTE_HUMAN,                  \
                                          .complexion = PALETTE_FIRST_SWATCH + (swatch),           \
                                          .gear = {__VA_ARGS__}
#define WEARS(class, swatch)                                                                       \
    {                                                                                              \
        CLASS_##class, FIRST_TEMPLATE + (swatch)                                                   \
    }
#define HOLDS(class)                                                                               \
    {                                                                                              \
        CLASS_##class, 0                                                                           \
    }
#define PORTAL LEY_DEMO_PORTAL, ITEM_PORTAL, SETUP_PORTAL, MOTIONS_PORTAL, .state = BECKONS
#define STRIKES(sight, most)                                                                       \
    .attack = {sight,                                                                              \
               0.75f,                                                                              \
               LEY_STYLE_HAND_COMBAT,                                                              \
               {MOTION_ATTACK_HIGH, MOTION_ATTACK_MIDDLE, MOTION_ATTACK_LOW},                      \
               .damage = (most)}

static const ley_demo_class classes[] = {
    {LEY_DEMO_HUMAN, "human", "Human", LEY_DEMO_CREATURE, ITEM_CREATURE, SETUP_HUMAN, MOTIONS_HUMAN,
     .state = WALKS | LEY_STATE_EDGE_SLIDE, .health = 50, .run_skill = 100},
    {CLASS_CORPSE, "corpse", "Corpse", ITEM(LEY_DEMO_CORPSE, ITEM_CONTAINER, SETUP_SACK),
     .use_radius = 2},
    {CLASS_COINS, "coinstack", "Coins", ITEM(LEY_DEMO_COIN, ITEM_MONEY, SETUP_SACK)},
    {CLASS_TUNIC, "tunic", "Tunic", GARMENT(ITEM_CLOTHING, CLOTHING_TUNIC, 0x1A, 0x68)},
    {CLASS_TROUSERS, "trousers", "Trousers", GARMENT(ITEM_CLOTHING, CLOTHING_TROUSERS, 0xC4, 0x16)},
    {CLASS_BOOTS, "boots", "Boots", GARMENT(ITEM_CLOTHING, CLOTHING_BOOTS, 0x100, 0x10000)},
    {CLASS_ROBE, "robe", "Robe", GARMENT(ITEM_CLOTHING, CLOTHING_ROBE, 0x7E00, 0x3F00)},
    {CLASS_HAT, "hat", "Hat", GARMENT(ITEM_CLOTHING, CLOTHING_HAT, 0x1, 0x4000)},
    {CLASS_ARMOUR, "armour", "Armour", GARMENT(ITEM_ARMOUR, CLOTHING_ARMOUR, 0x1E00, 0x3C00)},
    {CLASS_HELM, "helm", "Helm", GARMENT(ITEM_ARMOUR, CLOTHING_HELM, 0x1, 0x4000)},
    {CLASS_SWORD, "sword", "Sword", ITEM(LEY_DEMO_SWORD, ITEM_MELEE_WEAPON, SETUP_SWORD)},
    {CLASS_PHANTOM_BLADE, "phantomblade", "Phantom Blade",
     ITEM(LEY_DEMO_SWORD, ITEM_MELEE_WEAPON, SETUP_PHANTOM_BLADE), .translucency = 0.5f},
    {CLASS_SHIELD, "shield", "Shield", ITEM(LEY_DEMO_SHIELD, ITEM_ARMOUR, SETUP_SHIELD)},
    {CLASS_BOW, "bow", "Bow", ITEM(LEY_DEMO_LAUNCHER, ITEM_MISSILE_WEAPON, SETUP_BOW)},
    {CLASS_ARROW, "arrow", "Arrow", LEY_DEMO_AMMUNITION, ITEM_MISSILE_WEAPON, SETUP_ARROW,
     .state = LIES | LEY_STATE_INELASTIC},

    {CLASS_DOOR, "door", "Door", LEY_DEMO_DOOR, ITEM_MISC, SETUP_DOOR, MOTIONS_DOOR, .state = HANGS,
     .use_radius = 2, .reset_time = 30},
    {CLASS_DUNGEON_PORTAL, "dungeonportal", "The Undercroft", PORTAL, .use_radius = 0.1f},
    {CLASS_SURFACE_PORTAL, "surfaceportal", "Larkhaven", PORTAL, .use_radius = 0.1f},

    {CLASS_SCARECROW, "scarecrow", "Scarecrow", CREATURE(SETUP_SCARECROW, 0), .health = 500},
    {CLASS_PUFFCAP, "puffcap", "Puffcap", CREATURE(SETUP_PUFFCAP, MOTIONS_PUFFCAP), .health = 8,
     .run_skill = 60, STRIKES(18, 1)},
    {CLASS_BRIGAND, "brigand", "Brigand", CREATURE(SETUP_BRIGAND, MOTIONS_HUMAN), .health = 20,
     .run_skill = 40, STRIKES(24, 1)},
    {CLASS_BOULDERKIN, "boulderkin", "Boulderkin", CREATURE(SETUP_BOULDERKIN, MOTIONS_BOULDERKIN),
     .scale = 2, .health = 60, .run_skill = 20, STRIKES(24, 2)},
    {CLASS_POACHER, "poacher", "Poacher", CREATURE(SETUP_POACHER, MOTIONS_HUMAN), .health = 15,
     .run_skill = 40,
     .attack = {.sight = 30,
                .range = 40,
                .style = STYLE_BOW,
                .motions = {MOTION_AIM_LEVEL, MOTION_AIM_LEVEL, MOTION_AIM_LEVEL},
                .damage = 2,
                .launcher = CLASS_BOW,
                .projectile = CLASS_ARROW,
                .speed = 20}},

    {CLASS_GUARD, "guard", "Guard",
     PERSON(2, WEARS(ARMOUR, 0), WEARS(HELM, 0), HOLDS(SWORD), HOLDS(SHIELD))},
    {CLASS_MAGE, "mage", "Mage", PERSON(5, WEARS(ROBE, 1), WEARS(HAT, 3))},
    {CLASS_CHAMPION, "champion", "Champion",
     PERSON(1, WEARS(TUNIC, 1), WEARS(ARMOUR, 2), HOLDS(PHANTOM_BLADE), HOLDS(SHIELD)),
     .scale = 1.25f},

    {CLASS_INNKEEPER, "innkeeper", "Innkeeper", PERSON(6, WEARS(TUNIC, 4), WEARS(TROUSERS, 2)),
     .peaceful = true},
    {CLASS_GROCER, "grocer", "Grocer", PERSON(3, WEARS(TUNIC, 6), WEARS(HAT, 2)), .peaceful = true},
    {CLASS_FISHER, "fisher", "Fisher", PERSON(7, WEARS(TUNIC, 2), WEARS(TROUSERS, 4)),
     .peaceful = true},
    {CLASS_WATCHMAN, "watchman", "Watchman",
     PERSON(0, WEARS(ARMOUR, 0), WEARS(HELM, 0), HOLDS(SWORD), HOLDS(SHIELD)), .peaceful = true},
    {CLASS_SCHOLAR, "scholar", "Scholar", PERSON(4, WEARS(ROBE, 0), WEARS(HAT, 0)),
     .peaceful = true},
};

void ley_demo_plan_classes(ley_demo_plan *plan, ley_arena *arena)
{
    ley_demo_class *all = ley_arena_copy(arena, classes, sizeof classes);
    for (ley_demo_class *c = all; c < all + LEY_COUNT(classes); c++) {
        c->icon = ICON_ANYTHING;
        if (c->scale == 0)
            c->scale = 1;
        if (c->id == CLASS_DUNGEON_PORTAL)
            c->destination = ley_demo_place_named(plan, "dungeon")->position;
        if (c->id == CLASS_SURFACE_PORTAL)
            c->destination = ley_demo_place_named(plan, "portal-return")->position;
    }
    plan->classes = all;
    plan->class_count = LEY_COUNT(classes);
}
