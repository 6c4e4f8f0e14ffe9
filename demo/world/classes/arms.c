/* What is wielded and worn. */
#include "classes/classes.h"

enum { NECK = 0x8000, FINGERS = 0xC0000, MELEE_SLOT = 0x100000, SHIELD_SLOT = 0x200000 };
enum { BOW_SLOT = 0x400000, QUIVER = 0x800000, HELD = 0x1000000 };
enum { AS_MELEE = 1, AS_MISSILE, AS_AMMUNITION, AS_SHIELD };
enum { ONE_HANDED = 2, ARCHERY = 0x10, CASTING = 0x200 };
enum { THRUSTS_OR_SLASHES = 6, ARROWS = 1, UPRIGHT = 0, SPELL_OF_EMBERS = 27 };

/* clang-format off */
#define HANGS_UP IS(INSCRIBABLE, true), IS(HOOK_TYPE, ON_WALL), IS(HOOK_PLACEMENT, UPRIGHT)
#define BLADE(damage, type)                                                                        \
    IS(LOCATIONS, MELEE_SLOT), IS(COMBAT_USE, AS_MELEE), IS(COMBAT_STYLE, ONE_HANDED),             \
    IS(ATTACK_TYPE, THRUSTS_OR_SLASHES), IS(WEAPON_SKILL, SKILL_LIGHT_WEAPONS),                    \
    IS(WEAPON_TIME, 30), IS(DAMAGE, damage), IS(DAMAGE_TYPE, type), IS(VARIANCE, 0.4), HANGS_UP
#define SHOOTS(factor)                                                                             \
    IS(LOCATIONS, BOW_SLOT), IS(COMBAT_USE, AS_MISSILE), IS(COMBAT_STYLE, ARCHERY),                \
    IS(WEAPON_SKILL, SKILL_MISSILE_WEAPONS), IS(WEAPON_TIME, 40), IS(AMMO_TYPE, ARROWS),           \
    IS(MAX_VELOCITY, 20), IS(DAMAGE_FACTOR, factor), HANGS_UP
#define CASTS IS(LOCATIONS, HELD), IS(COMBAT_STYLE, CASTING), IS(TARGET_TYPE, ITEM_CREATURE), HANGS_UP
#define ARROW(tint, damage)                                                                        \
    LEY_DEMO_AMMUNITION, ITEM_MISSILE_WEAPON, SETUP_ARROW, 0, ICON(ARROW, tint),                   \
    .state = LIES | LEY_STATE_INELASTIC,                                                           \
    HAS(STACKS(1000, 1, 1), IS(LOCATIONS, QUIVER), IS(COMBAT_USE, AS_AMMUNITION),                  \
        IS(AMMO_TYPE, ARROWS), IS(DAMAGE, damage), IS(DAMAGE_TYPE, PIERCE))
#define PROTECTS(level)                                                                            \
    IS(ARMOUR, level), IS(AGAINST_SLASH, 1.2), IS(AGAINST_PIERCE, 1), IS(AGAINST_BLUDGEON, 1),     \
    IS(AGAINST_COLD, 0.6), IS(AGAINST_FIRE, 0.6), IS(AGAINST_ACID, 0.8),                           \
    IS(AGAINST_LIGHTNING, 0.4), IS(INSCRIBABLE, true)
#define WARDS(level) IS(LOCATIONS, SHIELD_SLOT), IS(COMBAT_USE, AS_SHIELD), PROTECTS(level),       \
    IS(HOOK_TYPE, ON_WALL), IS(HOOK_PLACEMENT, UPRIGHT)
#define GARMENT(item_type, icon, ...) ITEM(CLOTHING, item_type, BUNDLE, icon), .garment = {__VA_ARGS__}
#define MADE_OF(material, workmanship) IS(MATERIAL, material), IS(WORKMANSHIP, workmanship)

static const ley_demo_class arms[] = {
    {CLASS_TUNIC, "tunic", "Tunic", GARMENT(CLOTHING, ICON(TUNIC, BLUE), CLOTHING_TUNIC, 0x1A, 0x68),
     HAS(WORTH(15, 60))},
    {CLASS_JERSEY, "jersey", "Jersey", GARMENT(CLOTHING, ICON(JERSEY, BLUE), CLOTHING_JERSEY, 0x1A, 0x68),
     HAS(WORTH(20, 70))},
    {CLASS_TROUSERS, "trousers", "Trousers",
     GARMENT(CLOTHING, ICON(TROUSERS, BROWN), CLOTHING_TROUSERS, 0xC4, 0x16),
     HAS(WORTH(15, 70), SAYS(PLURAL, "Trousers"))},
    {CLASS_BOOTS, "boots", "Boots", GARMENT(CLOTHING, ICON(BOOT, BROWN), CLOTHING_BOOTS, 0x100, 0x10000),
     HAS(WORTH(25, 90), SAYS(PLURAL, "Boots"))},
    {CLASS_ROBE, "robe", "Robe", GARMENT(CLOTHING, ICON(ROBE, BLUE), CLOTHING_ROBE, 0x7E00, 0x3F00),
     HAS(WORTH(120, 150), PROTECTS(10))},
    {CLASS_HAT, "hat", "Hat", GARMENT(CLOTHING, ICON(HAT, BLUE), CLOTHING_HAT, 0x1, 0x4000),
     HAS(WORTH(20, 20))},
    {CLASS_ARMOUR, "armour", "Armour", GARMENT(ARMOUR, ICON(CUIRASS, STEEL), CLOTHING_ARMOUR, 0x1E00, 0x3C00),
     HAS(WORTH(600, 1400), PROTECTS(90))},
    {CLASS_HELM, "helm", "Helm", GARMENT(ARMOUR, ICON(HELM, STEEL), CLOTHING_HELM, 0x1, 0x4000),
     HAS(WORTH(200, 400), PROTECTS(90))},
    {CLASS_SHIELD, "shield", "Shield", ITEM(SHIELD, ARMOUR, SHIELD, ICON(BUCKLER, BLUE)),
     HAS(WORTH(150, 500), WARDS(40))},
    {CLASS_BUCKLER, "buckler", "Buckler", ITEM(SHIELD, ARMOUR, SHIELD, ICON(BUCKLER, BROWN)),
     .scale = 0.75f, HAS(WORTH(40, 250), WARDS(15))},
    {CLASS_LOCKET, "locket", "Locket", ITEM(PLAIN, JEWEL, GEM, ICON(LOCKET, RED)),
     HAS(WORTH(250, 20), IS(LOCATIONS, NECK), IS(INSCRIBABLE, true),
         SAYS(DESCRIPTION, "Its back has been left smooth for an inscription."))},
    {CLASS_RING, "ring", "Ring", ITEM(PLAIN, JEWEL, GEM, ICON(RING, TEAL)),
     HAS(WORTH(180, 10), IS(LOCATIONS, FINGERS), IS(INSCRIBABLE, true),
         SAYS(INSCRIPTION, "Come home by the lighthouse."), SAYS(SCRIBE, "Old Hesper"))},

    {CLASS_SWORD, "sword", "Sword", ITEM(SWORD, MELEE_WEAPON, SWORD, ICON(SWORD, STEEL)),
     HAS(WORTH(200, 400), BLADE(10, SLASH | PIERCE))},
    {CLASS_PHANTOM_BLADE, "phantomblade", "Phantom Blade",
     ITEM(SWORD, MELEE_WEAPON, PHANTOM_BLADE, ICON(SWORD, SKY)), .translucency = 0.5f,
     HAS(WORTH(2500, 50), BLADE(18, COLD), IS(EFFECTS, GLOWS_MAGIC))},
    {CLASS_EMBER_BLADE, "emberblade", "Ember Blade", ITEM(SWORD, MELEE_WEAPON, SWORD, ICON(SWORD, ORANGE)),
     HAS(WORTH(1800, 380), BLADE(15, FIRE), IS(EFFECTS, GLOWS_FIRE), IS(UNDERLAY, ICON(HALO, RED)),
         IS(OVERLAY, ICON(SPARK, YELLOW)), SAYS(DESCRIPTION, "It has never quite cooled."))},
    {CLASS_IRON_DAGGER, "irondagger", "Dagger", ITEM(SWORD, MELEE_WEAPON, SWORD, ICON(DAGGER, GREY)),
     .scale = 0.55f, HAS(WORTH(90, 120), BLADE(6, SLASH | PIERCE), MADE_OF(IRON, 4))},
    {CLASS_ISLAND_BLADE, "islandblade", "Practice Sword", ITEM(SWORD, MELEE_WEAPON, SWORD, ICON(DAGGER, STEEL)),
     .scale = 0.8f, HAS(WORTH(20, 200), BLADE(6, SLASH | PIERCE))},
    {CLASS_FEN_BLADE, "fenblade", "Reed Cutter", ITEM(SWORD, MELEE_WEAPON, SWORD, ICON(DAGGER, LIME)),
     .scale = 0.8f, HAS(WORTH(20, 200), BLADE(6, SLASH | PIERCE))},
    {CLASS_CRAG_BLADE, "cragblade", "Herder's Knife", ITEM(SWORD, MELEE_WEAPON, SWORD, ICON(DAGGER, COPPER)),
     .scale = 0.8f, HAS(WORTH(20, 200), BLADE(6, SLASH | PIERCE))},

    {CLASS_BOW, "bow", "Bow", ITEM(LAUNCHER, MISSILE_WEAPON, BOW, ICON(BOW, BROWN)),
     HAS(WORTH(180, 300), SHOOTS(1))},
    {CLASS_OAK_BOW, "oakbow", "Longbow", ITEM(LAUNCHER, MISSILE_WEAPON, BOW, ICON(BOW, COPPER)),
     .scale = 1.15f, HAS(WORTH(420, 350), SHOOTS(1.6), MADE_OF(OAK, 6))},
    {CLASS_ISLAND_BOW, "islandbow", "Practice Bow", ITEM(LAUNCHER, MISSILE_WEAPON, BOW, ICON(BOW, TAN)),
     HAS(WORTH(20, 200), SHOOTS(0.8))},
    {CLASS_FEN_BOW, "fenbow", "Willow Bow", ITEM(LAUNCHER, MISSILE_WEAPON, BOW, ICON(BOW, LIME)),
     HAS(WORTH(20, 200), SHOOTS(0.8))},
    {CLASS_ARROW, "arrow", "Arrow", ARROW(WHITE, 2)},
    {CLASS_ISLAND_ARROW, "broadhead", "Broadhead", ARROW(RED, 8)},
    {CLASS_FEN_ARROW, "reedarrow", "Reed Arrow", ARROW(GREEN, 8)},

    {CLASS_WAND, "wand", "Wand", ITEM(WAND, CASTER, WAND, ICON(WAND, VIOLET)),
     HAS(WORTH(100, 50), CASTS)},
    {CLASS_EMBER_WAND, "emberwand", "Ember Wand", ITEM(WAND, CASTER, WAND, ICON(WAND, ORANGE)),
     HAS(WORTH(700, 50), CASTS, IS(USABLE, WIELDED_ON_AFAR), IS(SPELL, SPELL_OF_EMBERS), IS(SPELLCRAFT, 100),
         IS(MANA, 400), IS(MAX_MANA, 400), IS(EFFECTS, GLOWS_MAGIC))},
};
/* clang-format on */

void ley_demo_list_arms(catalogue *all)
{
    list_all(all, ALL(arms));
}
