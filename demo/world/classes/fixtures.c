/* What stays where it is put. */
#include "classes/classes.h"

enum {
    HANGS = LEY_STATE_HAS_PHYSICS_BSP | LEY_STATE_REPORT_COLLISIONS | LEY_STATE_IGNORE_COLLISIONS,
    BECKONS =
        LEY_STATE_GRAVITY | LEY_STATE_LIGHTING | LEY_STATE_ETHEREAL | LEY_STATE_REPORT_COLLISIONS,
    STANDS = LEY_STATE_GRAVITY | LEY_STATE_IGNORE_COLLISIONS,
    FLOATS = LEY_STATE_ETHEREAL | LEY_STATE_IGNORE_COLLISIONS,
};

enum { OPEN_TO_ALL = 1, RADAR_BLUE = 1, RADAR_PURPLE = 4, ALWAYS = 4, COTTAGE = 1, ANY_ITEM = -1 };

/* clang-format off */
#define STANDING(kind, item_type, setup, icon)                                                     \
    LEY_DEMO_##kind, ITEM_##item_type, SETUP_##setup, 0, icon, .state = STANDS, .use_radius = 2
#define FLOATING(kind, item_type, setup, icon)                                                     \
    LEY_DEMO_##kind, ITEM_##item_type, SETUP_##setup, 0, icon, .state = FLOATS
#define MARKER(kind, icon) \
    LEY_DEMO_##kind, ITEM_MISC, SETUP_HOOK, 0, icon, .state = FLOATS | LEY_STATE_NO_DRAW
#define DOOR LEY_DEMO_DOOR, ITEM_MISC, SETUP_DOOR, MOTIONS_DOOR, ICON(DOOR, BROWN), .state = HANGS, \
    .use_radius = 2, .reset_time = 30
#define CHEST(kind, tint) LEY_DEMO_##kind, ITEM_CONTAINER, SETUP_CHEST, MOTIONS_CHEST, ICON(CHEST, tint), \
    .state = STANDS, .use_radius = 1
#define ROOMY IS(ITEM_CAPACITY, 52), IS(PACK_CAPACITY, 2), IS(USABLE, OPEN_NEARBY)
#define LOCKED IS(LOCKED, true), IS(LOCK_DIFFICULTY, 20), SAYS(LOCK_CODE, BRASS_LOCK)
#define HOOK(where)                                                                                \
    FLOATING(HOOK, CONTAINER, HOOK, ICON(RING, GREY)), .use_radius = 5,                            \
    HAS(IS(ITEM_CAPACITY, 1), IS(USABLE, OPEN_NEARBY), IS(HOOK_TYPE, where), IS(HOOK_ITEM_TYPES, ANY_ITEM))
/* ACE forbids a new character every recall until something does this. */
#define ALLOWS_RECALLS(cue) REPLIES({cue, LEY_DEMO_CLEAR_PROPERTY, .number = LEY_DEMO_HAS_RECALLS_DISABLED})
#define PORTAL(place)                                                                              \
    LEY_DEMO_PORTAL, ITEM_PORTAL, SETUP_PORTAL, MOTIONS_PORTAL, ICON(PORTAL, VIOLET), .state = BECKONS, \
    .use_radius = 0.1f, .leads_to = (place), ALLOWS_RECALLS(LEY_DEMO_ON_TRAVEL),                   \
    HAS(IS(PORTAL_BITS, OPEN_TO_ALL), IS(ON_RADAR, ALWAYS), IS(RADAR_COLOUR, RADAR_PURPLE))

static const ley_demo_class fixtures[] = {
    {CLASS_DOOR, "door", "Door", DOOR},
    {CLASS_LOCKED_DOOR, "lockeddoor", "Stout Door", DOOR, HAS(LOCKED)},
    {CLASS_CHEST, "chest", "Chest", CHEST(CHEST, BROWN), HAS(ROOMY),
     STOCK(CONTAINS(COINS, 50), CONTAINS(APPLE, 5), CONTAINS(IRON_DAGGER, 1), CONTAINS(KEY, 1))},
    {CLASS_LOCKED_CHEST, "lockedchest", "Strongbox", CHEST(CHEST, GREY), .reset_time = 60, HAS(ROOMY, LOCKED),
     STOCK(CONTAINS(COINS, 500), CONTAINS(EMBER_BLADE, 1), CONTAINS(OAK_BOW, 1), CONTAINS(RING, 1))},

    {CLASS_DUNGEON_PORTAL, "dungeonportal", "The Undercroft", PORTAL("dungeon")},
    {CLASS_SURFACE_PORTAL, "surfaceportal", "Larkhaven", PORTAL("portal-return")},
    /* ACE finds these two by name: where the marketplace is, and what a summoned portal is like. */
    {CLASS_MARKET_PORTAL, "portalmarketplace", "The Market", PORTAL("town-market")},
    {CLASS_GATEWAY, "portalgateway", "Gateway", PORTAL("start")},

    {CLASS_LIFESTONE, "lifestone", "Lifestone", STANDING(LIFESTONE, LIFESTONE, LIFESTONE, ICON(CRYSTAL, SKY)),
     HAS(IS(ON_RADAR, ALWAYS), IS(RADAR_COLOUR, RADAR_BLUE), SAYS(USE_TEXT, "Use it to return here when you die."),
         SAYS(USE_MESSAGE, "The stone will remember you.")),
     ALLOWS_RECALLS(LEY_DEMO_ON_USE)},
    {CLASS_BINDSTONE, "bindstone", "Moot Stone", STANDING(BINDSTONE, LIFESTONE, LIFESTONE, ICON(CRYSTAL, GOLD)),
     .scale = 0.6f, HAS(SAYS(USE_MESSAGE, "Your allegiance will gather here."))},
    {CLASS_PK_ALTAR, "pkaltar", "Altar of Strife", STANDING(ALTAR, MISC, RED_ALTAR, ICON(FLAME, RED)),
     HAS(IS(PK_CHANGE, 1), SAYS(USE_MESSAGE, "You are now a player killer."),
         SAYS(REFUSAL, "You are a player killer already."))},
    {CLASS_NPK_ALTAR, "npkaltar", "Altar of Peace", STANDING(ALTAR, MISC, WHITE_ALTAR, ICON(FLAME, WHITE)),
     HAS(IS(PK_CHANGE, -1), SAYS(USE_MESSAGE, "You are no longer a player killer."),
         SAYS(REFUSAL, "You are at peace already."))},
    {CLASS_FAIRY_RING, "fairyring", "Fairy Ring", FLOATING(PLAIN, MISC, FAIRY_RING, ICON(TOADSTOOL, WHITE)),
     HAS(IS(STUCK, true), IS(FIRST_SPAWNED, 3), IS(MOST_SPAWNED, 3), IS(SPAWN_INTERVAL, 10), IS(SPAWN_RADIUS, 3)),
     STOCK({LEY_DEMO_SPAWNS, CLASS_THISTLECAP, 0})},
    {CLASS_CHESSBOARD, "chessboard", "Chessboard", FLOATING(CHESSBOARD, GAME, CHESSBOARD, ICON(PAWN, TAN)),
     .use_radius = 6.5f, HAS(IS(HEARTBEAT, 1))},
    {CLASS_ALLEGIANCE, "allegiance", "Allegiance", MARKER(ALLEGIANCE, ICON(BANNER, RED))},

    /* ACE reads a house's number and its type from these two class names. */
    {CLASS_HOUSE, "housecottage1", "Cottage", MARKER(HOUSE, ICON(HOUSE, RED)),
     HAS(IS(STUCK, true), IS(HIDDEN, true), IS(HOUSE, 1), IS(HOUSE_TYPE, COTTAGE), IS(USABLE_HOOKS, 25),
         IS(EFFECT_TABLE, EFFECTS_CREATURE))},
    {CLASS_SLUMLORD, "slumlordcottage1", "Cottage", STANDING(SLUMLORD, MISC, SIGNPOST, ICON(HOUSE, RED)),
     HAS(IS(ITEM_CAPACITY, 120), IS(HOUSE_TYPE, COTTAGE)),
     STOCK({LEY_DEMO_COSTS, CLASS_COINS, 2000}, {LEY_DEMO_COSTS, CLASS_BREAD, 1},
           {LEY_DEMO_RENTS_FOR, CLASS_COINS, 300})},
    {CLASS_WALL_HOOK, "wallhook", "Wall Hook", HOOK(ON_WALL)},
    {CLASS_FLOOR_HOOK, "floorhook", "Floor Hook", HOOK(ON_FLOOR)},
    {CLASS_STORAGE, "storage", "Storage", CHEST(STORAGE, GREEN), HAS(ROOMY)},
    {CLASS_BOOT_SPOT, "bootspot", "Boot Spot", MARKER(BOOT_SPOT, ICON(BOOT, GREY)),
     HAS(IS(STUCK, true), IS(UNSEEN, true))},
};
/* clang-format on */

void ley_demo_list_fixtures(catalogue *all)
{
    list_all(all, ALL(fixtures));
}
