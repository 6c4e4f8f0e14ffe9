/* What is carried, and what can be made of it. */
#include "classes/sql.h"

enum { SOUND_EAT = 0x40, SOUND_DRINK, SPELL_OF_CHARM = 2 };
enum { LOCKABLE = ITEM_MISC | ITEM_CONTAINER };

/* clang-format off */
#define RESTORES(vital, points, sound)                                                             \
    IS(USABLE, FROM_PACK), IS(RESTORES, vital), IS(BOOST, points), IS(USE_SOUND, sound)
#define POTION(tint, vital)                                                                        \
    ITEM(FOOD, FOOD, FLASK, ICON(FLASK, tint)),                                                    \
    HAS(STACKS(100, 40, 15), RESTORES(vital, 25, SOUND_DRINK), IS(EFFECTS, GLOWS_##vital))
#define LASTS(uses) IS(USES, uses), IS(MAX_USES, uses)
#define USED(how, on) IS(USABLE, how), IS(TARGET_TYPE, on)
#define PAGES(...) .pages = (const char *const[]){__VA_ARGS__, NULL}
#define LETTER(tint, words)                                                                        \
    "Letter from Home", ITEM(BOOK, WRITABLE, SCROLL, ICON(LETTER, tint)),                          \
    HAS(WORTH(1, 5), IS(USABLE, FROM_PACK)), PAGES(words)
#define FOCI(tint)                                                                                 \
    ITEM(PLAIN, MISC, GEM, ICON(ORB, tint)),                                                       \
    HAS(WORTH(250, 100), IS(TAKES_PACK_SLOT, true),                                                \
        SAYS(DESCRIPTION, "While you carry it, this school's spells need only scarabs and prismatic tapers."))
#define SALVAGE(tint, material)                                                                    \
    "Salvage", ITEM(TOOL, SALVAGE, SACK, ICON(SACK, tint)),                                        \
    HAS(STACKS(1, 10, 100), IS(MATERIAL, material), IS(MAX_USES, 100), IS(OVERLAY, ICON(SPARK, tint)), \
        USED(ON_CARRIED, ITEM_MELEE_WEAPON | ITEM_MISSILE_WEAPON))

static const ley_demo_class goods[] = {
    {CLASS_COINS, "coinstack", "Coin", ITEM(COIN, MONEY, COINS, ICON(COINS, GOLD)), HAS(STACKS(25000, 1, 0))},
    {CLASS_PACK, "pack", "Pack", ITEM(PACK, CONTAINER, SACK, ICON(PACK, BROWN)),
     HAS(WORTH(60, 15), IS(ITEM_CAPACITY, 24), IS(USABLE, OPEN_ANYWHERE))},

    {CLASS_BREAD, "bread", "Bread", ITEM(FOOD, FOOD, LOAF, ICON(LOAF, TAN)),
     HAS(STACKS(100, 5, 35), RESTORES(STAMINA, 15, SOUND_EAT), SAYS(PLURAL, "Loaves of Bread"))},
    {CLASS_APPLE, "apple", "Apple", ITEM(FOOD, FOOD, LOAF, ICON(APPLE, RED)), .scale = 0.5f,
     HAS(STACKS(100, 2, 10), RESTORES(STAMINA, 5, SOUND_EAT))},
    {CLASS_PIE, "pie", "Apple Pie", ITEM(FOOD, FOOD, LOAF, ICON(PIE, TAN)),
     HAS(STACKS(100, 30, 50), RESTORES(HEALTH, 15, SOUND_EAT))},
    {CLASS_HEALTH_POTION, "healthpotion", "Health Potion", POTION(RED, HEALTH)},
    {CLASS_STAMINA_POTION, "staminapotion", "Stamina Potion", POTION(YELLOW, STAMINA)},
    {CLASS_MANA_POTION, "manapotion", "Mana Potion", POTION(BLUE, MANA)},
    {CLASS_HEALING_KIT, "healingkit", "Healing Kit", ITEM(HEALING_KIT, MISC, BUNDLE, ICON(KIT, GREEN)),
     HAS(WORTH(50, 50), LASTS(20), USED(ON_SELF_OR_NEARBY, ITEM_CREATURE), IS(RESTORES, HEALTH),
         IS(BOOST, 50), IS(HEALING_FACTOR, 1))},
    {CLASS_CHARM, "charm", "Ox Charm", ITEM(GEM, GEM, GEM, ICON(GEM, GREEN)),
     HAS(WORTH(100, 5), IS(USABLE, FROM_PACK), IS(UNLIMITED, true), IS(SPELL, SPELL_OF_CHARM),
         IS(SPELLCRAFT, 50), IS(MANA, 50), IS(MAX_MANA, 50), IS(COOLDOWN_GROUP, 1), IS(COOLDOWN, 30),
         IS(EFFECTS, GLOWS_MAGIC), IS(HOOK_TYPE, ON_FLOOR), SAYS(USE_TEXT, "Rub it to feel stronger."))},

    {CLASS_KEY, "key", "Brass Key", ITEM(KEY, KEY, KEY, ICON(KEY, GOLD)),
     HAS(WORTH(30, 10), LASTS(5), USED(ON_NEARBY, LOCKABLE), SAYS(KEY_CODE, BRASS_LOCK),
         SAYS(USE_TEXT, "Use it on a locked door or chest."))},
    {CLASS_LOCKPICK, "lockpick", "Lockpick", ITEM(LOCKPICK, KEY, KEY, ICON(KEY, GREY)),
     HAS(WORTH(40, 10), LASTS(20), USED(ON_NEARBY, LOCKABLE))},

    {CLASS_ALMANAC, "book", "Larkhaven Almanac", ITEM(BOOK, WRITABLE, BOOK, ICON(BOOK, RED)),
     HAS(WORTH(25, 80), IS(USABLE, FROM_PACK), IS(HOOK_TYPE, ON_FLOOR)),
     PAGES("Of the island\n\nLarkhaven has one green, one town and one lighthouse, and has never "
           "felt the want of a second.",
           "Of toadstools\n\nA thistlecap minds its own business. A puffcap minds yours. Both shed "
           "spores, for which the collector pays.",
           "Of dying\n\nTouch the lifestone first.")},
    {CLASS_JOURNAL, "journal", "Journal", ITEM(BOOK, WRITABLE, BOOK, ICON(BOOK, GREEN)),
     HAS(WORTH(15, 60), IS(USABLE, FROM_PACK), IS(INSCRIBABLE, true))},
    {CLASS_ISLAND_LETTER, "islandletter",
     LETTER(BLUE, "The town is south of the green. Show your token to the collector there.")},
    {CLASS_FEN_LETTER, "fenletter",
     LETTER(GREEN, "They say that the ground there stays dry all year. Show your token to the collector.")},
    {CLASS_CRAG_LETTER, "cragletter",
     LETTER(RED, "The goats miss you. Show your token to the collector, and write soon.")},
    {CLASS_CONTRACT, "contract", "Contract for Spores", ITEM(GEM, GEM, SCROLL, ICON(SCROLL, GREEN)),
     HAS(STACKS(1, 10, 5), IS(USABLE, FROM_PACK), IS(CONTRACT, CONTRACT_SPORES))},
    {CLASS_DEED, "deed", "Deed", ITEM(DEED, MISC, SCROLL, ICON(SCROLL, GOLD)),
     HAS(WORTH(0, 5), IS(BONDED, true), IS(ATTUNED, true))},
    {CLASS_TOKEN, "token", "Ferry Token", ITEM(PLAIN, MISC, COINS, ICON(TOKEN, COPPER)),
     HAS(WORTH(0, 5), IS(BONDED, true), SAYS(USE_TEXT, "Give it to the collector in town."))},
    {CLASS_SPORES, "spores", "Spore Pod", ITEM(STACKABLE, MISC, SACK, ICON(TOADSTOOL, TAN)), .scale = 0.5f,
     HAS(STACKS(100, 12, 5))},

    {CLASS_CREATURE_FOCI, "creaturefoci", "Orb of Beasts", FOCI(YELLOW)},
    {CLASS_ITEM_FOCI, "itemfoci", "Orb of Things", FOCI(SKY)},
    {CLASS_LIFE_FOCI, "lifefoci", "Orb of Life", FOCI(GREEN)},
    {CLASS_WAR_FOCI, "warfoci", "Orb of War", FOCI(RED)},
    {CLASS_VOID_FOCI, "voidfoci", "Orb of Night", FOCI(VIOLET)},

    {CLASS_SALVAGE_TOOL, "salvagetool", "Salvager's Hammer", ITEM(PLAIN, TOOL, KEY, ICON(HAMMER, STEEL)),
     HAS(WORTH(10, 10), IS(USABLE, FROM_PACK), SAYS(USE_TEXT, "Breaks crafted things into salvage."))},
    {CLASS_IRON_SALVAGE, "ironsalvage", SALVAGE(GREY, IRON)},
    {CLASS_OAK_SALVAGE, "oaksalvage", SALVAGE(COPPER, OAK)},
    {CLASS_SHAFTS, "shafts", "Bundle of Shafts", ITEM(TOOL, MISC, BUNDLE, ICON(SHAFTS, TAN)),
     HAS(STACKS(100, 5, 10), USED(ON_CARRIED, ITEM_MISC), SAYS(PLURAL, "Bundles of Shafts"))},
    {CLASS_ARROWHEADS, "arrowheads", "Bag of Arrowheads", ITEM(TOOL, MISC, SACK, ICON(ARROWHEAD, STEEL)),
     HAS(STACKS(100, 5, 10), USED(ON_CARRIED, ITEM_MISC), SAYS(PLURAL, "Bags of Arrowheads"),
         SAYS(USE_TEXT, "Use it on a bundle of shafts."))},
    {CLASS_FLOUR, "flour", "Flour", ITEM(TOOL, MISC, SACK, ICON(SACK, WHITE)),
     HAS(STACKS(100, 4, 30), USED(ON_CARRIED, ITEM_FOOD), SAYS(PLURAL, "Sacks of Flour"),
         SAYS(USE_TEXT, "Use it on an apple."))},
};
/* clang-format on */

void ley_demo_list_goods(catalogue *all)
{
    list_all(all, ALL(goods));
}

/* One of each ingredient is used up. ACE asks first only if the recipe needs a skill. */
static const struct {
    uint32_t source, target, product, count;
    uint32_t skill, difficulty;
    const char *success, *failure;
} recipes[] = {
    {CLASS_ARROWHEADS, CLASS_SHAFTS, CLASS_ISLAND_ARROW, 20, 0, 0, "You make twenty broadheads.",
     ""},
    {CLASS_FLOUR, CLASS_APPLE, CLASS_PIE, 1, SKILL_COOKING, 5, "You bake a pie.",
     "You burn the pie."},
};

void ley_demo_write_recipes(script *s)
{
    for (uint32_t i = 0; i < LEY_COUNT(recipes); i++) {
        const __typeof__(*recipes) *r = &recipes[i];
        SQL(s,
            "REPLACE INTO recipe VALUES (%u, 0, %u, %u, 0, %u, %u, %s, 0, 0, %s, "
            "1, 1, NULL, 1, 1, NULL, 1, 1, NULL, 1, 1, NULL, 0, NOW());",
            i + 1, r->skill, r->difficulty, r->product, r->count, ley_demo_quoted(s, r->success),
            ley_demo_quoted(s, r->failure));
        SQL(s,
            "REPLACE INTO cook_book (recipe_Id, source_W_C_I_D, target_W_C_I_D) VALUES (%u, %u, "
            "%u);",
            i + 1, r->source, r->target);
    }
}
