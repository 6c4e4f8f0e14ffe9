/* People and creatures. */
#include "classes/classes.h"
#include "looks.h"

enum { RETALIATES = 0x40, RADAR_YELLOW = 8 };
enum { FUNGUS = 80, GOLEM = 13, HUMAN = 31 };
enum { WARES = 0x6000FBAF }; /* every type of item but money */

/* clang-format off */
#define CREATURE(setup, motions, icon) LEY_DEMO_CREATURE, ITEM_CREATURE, setup, motions, icon, .state = WALKS
/* Someone who stays put. Colours are swatches. */
#define FIGURE(kind, swatch, ...)                                                                  \
    kind, ITEM_CREATURE, SETUP_HUMAN, MOTIONS_HUMAN, ICON(BUST, BLUE), .state = WALKS,             \
    .health = 50, .palette = PALETTE_HUMAN, .complexion = PALETTE_FIRST_SWATCH + (swatch),         \
    .gear = {__VA_ARGS__}
#define PERSON(...) FIGURE(LEY_DEMO_CREATURE, __VA_ARGS__)
#define TALKS .peaceful = true, .use_radius = 3
#define TOWNSFOLK IS(RADAR_COLOUR, RADAR_YELLOW)
#define WEARS(class, swatch) {CLASS_##class, FIRST_TEMPLATE + (swatch)}
#define HOLDS(class) {CLASS_##class, 0}
#define STRIKES(sight, most)                                                                       \
    .attack = {sight, 0.75f, LEY_STYLE_HAND_COMBAT,                                                \
               {MOTION_ATTACK_HIGH, MOTION_ATTACK_MIDDLE, MOTION_ATTACK_LOW}, .damage = (most)}
#define QUARRY(type, level, experience) IS(CREATURE_TYPE, type), IS(LEVEL, level), IS(EXPERIENCE, experience)
#define SELLS(class) {LEY_DEMO_SELLS, CLASS_##class, 0}
#define TRADES(types)                                                                              \
    IS(BUYS_TYPES, types), IS(BUYS_FROM, 0), IS(BUYS_UP_TO, 100000), IS(PAYS, 0.75),               \
    IS(CHARGES, 1.25), IS(DEALS_IN_MAGIC, true), TOWNSFOLK

static const ley_demo_class folk[] = {
    {LEY_DEMO_HUMAN, "human", "Human", LEY_DEMO_CREATURE, ITEM_CREATURE, SETUP_HUMAN, MOTIONS_HUMAN,
     ICON(BUST, BLUE), .state = WALKS | LEY_STATE_EDGE_SLIDE, .health = 50, .run_skill = 100,
     HAS(IS(CREATURE_TYPE, HUMAN), IS(ITEM_CAPACITY, 102), IS(PACK_CAPACITY, 7), IS(HEALTH_RATE, 2),
         IS(STAMINA_RATE, 10), IS(MANA_RATE, 2), IS(OLD_ACCOUNT, true))}, /* and so may buy a house */
    {CLASS_CORPSE, "corpse", "Corpse", ITEM(CORPSE, CONTAINER, SACK, ICON(SKULL, WHITE)), .use_radius = 2,
     HAS(IS(ITEM_CAPACITY, 120), IS(PACK_CAPACITY, 10), IS(USABLE, OPEN_NEARBY))},

    {CLASS_SCARECROW, "scarecrow", "Scarecrow", CREATURE(SETUP_SCARECROW, 0, ICON(BUST, TAN)), .health = 500},
    {CLASS_THISTLECAP, "thistlecap", "Thistlecap",
     CREATURE(SETUP_PUFFCAP, MOTIONS_PUFFCAP, ICON(TOADSTOOL, ORANGE)), .scale = 1.4f, .health = 14,
     .run_skill = 40, STRIKES(0, 2), HAS(QUARRY(FUNGUS, 2, 400), IS(TOLERANCE, RETALIATES)),
     STOCK(CONTAINS(COINS, 20), CONTAINS(SPORES, 2), CONTAINS(APPLE, 1))},
    {CLASS_PUFFCAP, "puffcap", "Puffcap", CREATURE(SETUP_PUFFCAP, MOTIONS_PUFFCAP, ICON(TOADSTOOL, RED)),
     .health = 8, .run_skill = 60, STRIKES(18, 1), HAS(QUARRY(FUNGUS, 1, 250)),
     STOCK(CONTAINS(COINS, 12), CONTAINS(SPORES, 1))},
    {CLASS_BRIGAND, "brigand", "Brigand", CREATURE(SETUP_BRIGAND, MOTIONS_HUMAN, ICON(BUST, BLACK)),
     .health = 20, .run_skill = 40, STRIKES(24, 1), HAS(QUARRY(HUMAN, 3, 700)),
     STOCK(CONTAINS(COINS, 60), CONTAINS(KEY, 1), CONTAINS(IRON_DAGGER, 1))},
    {CLASS_BOULDERKIN, "boulderkin", "Boulderkin", CREATURE(SETUP_BOULDERKIN, MOTIONS_BOULDERKIN, ICON(BUST, GREY)),
     .scale = 2, .health = 60, .run_skill = 20, STRIKES(24, 2), HAS(QUARRY(GOLEM, 6, 2000)),
     STOCK(CONTAINS(CHARM, 1), CONTAINS(RING, 1))},
    {CLASS_POACHER, "poacher", "Poacher", CREATURE(SETUP_POACHER, MOTIONS_HUMAN, ICON(BUST, GREEN)),
     .health = 15, .run_skill = 40,
     .attack = {.sight = 30, .range = 40, .style = STYLE_BOW,
                .motions = {MOTION_AIM_LEVEL, MOTION_AIM_LEVEL, MOTION_AIM_LEVEL},
                .damage = 2, .launcher = CLASS_BOW, .projectile = CLASS_ARROW, .speed = 20},
     HAS(QUARRY(HUMAN, 3, 700)), STOCK(CONTAINS(COINS, 40), CONTAINS(OAK_BOW, 1))},
    {CLASS_REAVER, "reaver", "Reaver", CREATURE(SETUP_BRIGAND, MOTIONS_HUMAN, ICON(SKULL, RED)),
     .scale = 1.4f, .health = 400, .run_skill = 120, STRIKES(24, 80), HAS(QUARRY(HUMAN, 30, 25000)),
     STOCK(CONTAINS(COINS, 2000), CONTAINS(PHANTOM_BLADE, 1))},

    {CLASS_GUARD, "guard", "Guard", PERSON(2, WEARS(ARMOUR, 0), WEARS(HELM, 0), HOLDS(SWORD), HOLDS(SHIELD))},
    {CLASS_MAGE, "mage", "Mage", PERSON(5, WEARS(ROBE, 1), WEARS(HAT, 3))},
    {CLASS_CHAMPION, "champion", "Champion",
     PERSON(1, WEARS(TUNIC, 1), WEARS(ARMOUR, 2), HOLDS(PHANTOM_BLADE), HOLDS(SHIELD)), .scale = 1.25f},

    {CLASS_INNKEEPER, "innkeeper", "Innkeeper", PERSON(6, WEARS(TUNIC, 4), WEARS(TROUSERS, 2)),
     .peaceful = true, HAS(TOWNSFOLK)},
    {CLASS_GROCER, "grocer", "Grocer", PERSON(3, WEARS(TUNIC, 6), WEARS(HAT, 2)),
     .peaceful = true, HAS(TOWNSFOLK)},
    {CLASS_FISHER, "fisher", "Fisher", PERSON(7, WEARS(TUNIC, 2), WEARS(TROUSERS, 4)),
     .peaceful = true, HAS(TOWNSFOLK)},
    {CLASS_WATCHMAN, "watchman", "Watchman",
     PERSON(0, WEARS(ARMOUR, 0), WEARS(HELM, 0), HOLDS(SWORD), HOLDS(SHIELD)),
     .peaceful = true, HAS(TOWNSFOLK)},
    {CLASS_SCHOLAR, "scholar", "Scholar", PERSON(4, WEARS(ROBE, 0), WEARS(HAT, 0)),
     .peaceful = true, HAS(TOWNSFOLK)},

    {CLASS_OUTFITTER, "outfitter", "Outfitter", FIGURE(LEY_DEMO_VENDOR, 2, WEARS(TUNIC, 5), WEARS(HAT, 1)),
     TALKS, HAS(TRADES(WARES)),
     STOCK(SELLS(SWORD), SELLS(SHIELD), SELLS(BOW), SELLS(ARROW), SELLS(ISLAND_ARROW), SELLS(WAND),
           SELLS(ARMOUR), SELLS(HELM), SELLS(ROBE), SELLS(HAT), SELLS(TUNIC), SELLS(TROUSERS),
           SELLS(JERSEY), SELLS(BOOTS), SELLS(LOCKET), SELLS(PACK), SELLS(BREAD), SELLS(APPLE), SELLS(FLOUR),
           SELLS(HEALTH_POTION), SELLS(STAMINA_POTION), SELLS(MANA_POTION), SELLS(HEALING_KIT),
           SELLS(KEY), SELLS(LOCKPICK), SELLS(ALMANAC), SELLS(JOURNAL), SELLS(CONTRACT),
           SELLS(SALVAGE_TOOL), SELLS(SHAFTS), SELLS(ARROWHEADS), SELLS(CREATURE_FOCI),
           SELLS(ITEM_FOCI), SELLS(LIFE_FOCI), SELLS(WAR_FOCI)),
     REPLIES({.cue = LEY_DEMO_ON_TRADE, LEY_DEMO_TELL, "Blades, bread and beetles. Take your time."})},
    {CLASS_BARBER, "barber", "Barber", PERSON(1, WEARS(TUNIC, 1), WEARS(TROUSERS, 7)), TALKS,
     HAS(TOWNSFOLK),
     REPLIES({.cue = LEY_DEMO_ON_USE, LEY_DEMO_TELL, "Sit still, now."}, {.cue = LEY_DEMO_ON_USE, LEY_DEMO_START_BARBER})},
    {CLASS_COLLECTOR, "collector", "Collector", PERSON(5, WEARS(ROBE, 6)), TALKS,
     HAS(TOWNSFOLK, IS(TAKES_GIFTS, true)),
     REPLIES({.cue = LEY_DEMO_ON_USE, LEY_DEMO_TELL, "Bring me a spore pod from the fairy ring."},
             {.cue = LEY_DEMO_ON_USE, LEY_DEMO_STAMP_QUEST, QUEST_STARTED},
             {.cue = LEY_DEMO_ON_GIFT, LEY_DEMO_TELL, "A fine one! Drink this.", .gift = CLASS_SPORES},
             {.cue = LEY_DEMO_ON_GIFT, LEY_DEMO_GIVE, NULL, CLASS_HEALTH_POTION, CLASS_SPORES},
             {.cue = LEY_DEMO_ON_GIFT, LEY_DEMO_AWARD_TITLE, NULL, TITLE_FORAGER, CLASS_SPORES},
             {.cue = LEY_DEMO_ON_GIFT, LEY_DEMO_STAMP_QUEST, QUEST_FINISHED, .gift = CLASS_SPORES},
             {.cue = LEY_DEMO_ON_GIFT, LEY_DEMO_TELL, "Welcome ashore.", .gift = CLASS_TOKEN},
             {.cue = LEY_DEMO_ON_GIFT, LEY_DEMO_AWARD_EXPERIENCE, NULL, 1500, CLASS_TOKEN})},
    {CLASS_CRIER, "crier", "Crier", PERSON(3, WEARS(TUNIC, 2), WEARS(HAT, 1)), TALKS,
     HAS(TOWNSFOLK),
     REPLIES({.cue = LEY_DEMO_ON_USE, LEY_DEMO_ASK, "Would you hear the news?"},
             {.cue = LEY_DEMO_ON_YES, LEY_DEMO_POP_UP, "Hear ye! The cottage at the corner of the square is for sale."},
             {.cue = LEY_DEMO_ON_NO, LEY_DEMO_TELL, "It will keep."})},
};
/* clang-format on */

/* ACE finds chessmen by retail's class names. */
static void list_chessmen(catalogue *all, ley_arena *arena)
{
    static const char *const sides[][2] = {{"drudge", "White"}, {"mosswart", "Black"}};
    static const char *const ranks[CHESS_RANKS][2] = {{"pawn", "Pawn"},     {"rook", "Rook"},
                                                      {"knight", "Knight"}, {"bishop", "Bishop"},
                                                      {"queen", "Queen"},   {"king", "King"}};
    for (uint32_t i = 0; i < LEY_COUNT(sides) * CHESS_RANKS; i++) {
        const char *const *side = sides[i / CHESS_RANKS], *const *rank = ranks[i % CHESS_RANKS];
        ley_demo_class man = {CLASS_FIRST_CHESSMAN + i,
                              ley_format(arena, "%s%s", side[0], rank[0]),
                              ley_format(arena, "%s %s", side[1], rank[1]),
                              LEY_DEMO_CHESSMAN,
                              ITEM_CREATURE,
                              SETUP_FIRST_CHESSMAN + i,
                              MOTIONS_PUFFCAP,
                              i < CHESS_RANKS ? ICON(PAWN, WHITE) : ICON(PAWN, BLACK),
                              .state = LIES,
                              .health = 10,
                              .run_skill = 100,
                              STRIKES(0, 1),
                              .peaceful = true,
                              HAS(IS(NO_CORPSE, true))};
        ley_demo_list_copy(all, man, arena);
    }
}

void ley_demo_list_folk(catalogue *all, ley_arena *arena)
{
    list_all(all, ALL(folk));
    list_chessmen(all, arena);
}
