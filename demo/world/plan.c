/* Where everything is. Outdoors, places are metres east and north of the home landblock's corner;
 * indoors, they are in the interior's own space. */
#include "houses.h"
#include "subjects.h"

#include <string.h>

typedef struct {
    float x, y, heading;
    float z; /* outdoors, above the ground */
    enum { OUTDOORS, IN_DUNGEON, IN_HOUSE } realm;
    plot house;
} whereabouts;

#define ON(plot) .realm = IN_HOUSE, .house = (plot)
#define HOUSE ON(PLOT_GREEN)
#define DUNGEON .realm = IN_DUNGEON
/* A human's lower sphere reaches 5 mm below its feet, and placing a body does not lift it out of an
 * object as it does out of the land. */
#define LEDGE (LOOKOUT_HEIGHT + 0.005f)
#define JETTY 1.005f

/* From each place to the next in its group is a straight, clear walk. */
static const struct {
    const char *name;
    whereabouts at;
} places[] = {
    {"start", {84, 36, .heading = 0}},
    {"block-edge", {84, 12, .heading = 180}},
    {"next-block", {84, -30, .heading = 180}},

    {"hill-foot", {124, 98, .heading = 32}},
    {"hilltop", {166, 166, .heading = 212}},

    {"cliff-top", {24, 243, .heading = 180}},

    {"beach", {30, 126, .heading = 315}},

    {"house-door", {84, 77, .heading = 0}},
    {"house-hall", {0, -0.5f, 290, 0.1f, HOUSE}},
    {"stairs-door", {-3.6f, 0.4f, 0, 0.1f, HOUSE}},
    {"stairs-foot", {-3.6f, 2.7f, 90, 0.1f, HOUSE}},
    {"stairs-top", {3.6f, 2.7f, 180, 3.3f, HOUSE}},
    {"house-upstairs", {3.6f, -1, 270, 3.3f, HOUSE}},

    {"ramp-foot", {LOOKOUT_X, LOOKOUT_Y - 17, .heading = 0}},
    {"ledge", {LOOKOUT_X, LOOKOUT_Y, 0, .z = LEDGE}},

    {"steep-edge", {LOOKOUT_X, LOOKOUT_Y, 90, .z = LEDGE}},

    {"portal", {ARCH_X, ARCH_Y - 6, .heading = 0}},
    {"portal-return", {ARCH_X + 4, ARCH_Y - 10, .heading = 135}},

    {"dungeon-exit", {0, 4, 270, DUNGEON}},
    {"dungeon", {0, 7, 0, DUNGEON}},
    {"dungeon-slope", {0, 19, 0, DUNGEON}},
    {"dungeon-hall", {0, 44, 90, -4, DUNGEON}},
    {"dungeon-altar", {0, 46, 0, -4, DUNGEON}},
    {"dungeon-aisle", {-7, 44, 340, -4, DUNGEON}},
    {"dungeon-passage", {-8, 48, 270, -4, DUNGEON}},
    {"dungeon-grotto", {-19, 48, 280, -4, DUNGEON}},

    {"town-road", {97, -52, .heading = 180}},
    {"town", {97, -97, .heading = 135}},
    {"town-square", {102, -103, .heading = 130}},
    {"town-inn-door", {109, -98, .heading = 0}},
    {"town-inn", {0, -3, 350, GROUND_FLOOR, ON(PLOT_INN)}},
    {"cellar-door", {3, -4.1f, 90, GROUND_FLOOR, ON(PLOT_INN)}},
    {"cellar-stairs-top", {5.6f, -4.1f, 0, GROUND_FLOOR, ON(PLOT_INN)}},
    {"cellar-stairs-foot", {5.6f, 4.1f, 270, CELLAR_FLOOR, ON(PLOT_INN)}},
    {"cellar", {2.5f, 4.1f, 235, CELLAR_FLOOR, ON(PLOT_INN)}},

    {"town-house", {0, -1.5f, 20, GROUND_FLOOR, ON(PLOT_EAST)}},
    {"town-house-door", {118, -108, .heading = 90}},
    {"town-market", {112, -112.5f, .heading = 150}},
    {"town-cottage-door", {109, -117, .heading = 180}},
    {"town-cottage", {0, -1.5f, 330, GROUND_FLOOR, ON(PLOT_SOUTH)}},

    {"outfitter", {102.5f, -107, .heading = 270}},

    {"lifestone", {104.5f, -97.5f, .heading = 300}},

    {"fairy-ring", {136, -116, .heading = 60}},

    {"chessboard", {132, -42, .heading = 0}},

    {"cottage-gate", {120.5f, -117, .heading = 135}},
    {"cottage-door", {122.5f, -122.5f, .heading = 135}},
    {"cottage", {0, -1.5f, 0, GROUND_FLOOR, ON(PLOT_FOR_SALE)}},

    {"town-shore", {96.5f, -156, .heading = 180}},
    {"town-harbour", {96.5f, -180, 165, .z = JETTY}},
};

static const struct {
    uint32_t class_id;
    whereabouts at;
} instances[] = {
    {CLASS_DOOR, {0, -3.8f, 0, 0.1f, HOUSE}},
    {CLASS_DUNGEON_PORTAL, {ARCH_X, ARCH_Y, .heading = 180}},
    {CLASS_SCARECROW, {95, 84, .heading = 190}},
    {CLASS_SURFACE_PORTAL, {-4.2f, 4, 90, DUNGEON}},
    {CLASS_PUFFCAP, {27, 41.5f, 290, -4, DUNGEON}},
    {CLASS_PUFFCAP, {28, 46.5f, 250, -4, DUNGEON}},
    {CLASS_INNKEEPER, {1.4f, 3.8f, 190, GROUND_FLOOR, ON(PLOT_INN)}},
    {CLASS_GROCER, {103, -117.7f, .heading = 0}},
    {CLASS_GROCER, {114.5f, -117.7f, .heading = 350}},
    {CLASS_WATCHMAN, {99.6f, -76, .heading = 340}},
    {CLASS_SCHOLAR, {111.8f, -105.5f, .heading = 310}},
    {CLASS_FISHER, {97, -189, 120, .z = JETTY}},

    {CLASS_OUTFITTER, {100.5f, -107, .heading = 90}},
    {CLASS_LIFESTONE, {101.8f, -97, .heading = 0}},
    {CLASS_BARBER, {92.6f, -113.5f, .heading = 80}},
    {CLASS_COLLECTOR, {106.5f, -120.5f, .heading = 0}},
    {CLASS_CRIER, {100, -84, .heading = 280}},
    {CLASS_CHEST, {-2.6f, -4.4f, 0, GROUND_FLOOR, ON(PLOT_INN)}},
    /* It faces the street, since ACE opens a locked door for anyone behind it. */
    {CLASS_LOCKED_DOOR, {0, -3.4f, 180, GROUND_FLOOR, ON(PLOT_LOCKED)}},
    {CLASS_LOCKED_CHEST, {1.6f, 2.6f, 180, GROUND_FLOOR, ON(PLOT_LOCKED)}},
    {CLASS_FAIRY_RING, {142, -112, .heading = 0}},
    {CLASS_CHESSBOARD, {132, -36, .heading = 0}},
    {CLASS_PK_ALTAR, {126, -46, .heading = 0}},
    {CLASS_NPK_ALTAR, {138, -46, .heading = 0}},
    {CLASS_BINDSTONE, {132, -26, .heading = 0}},

    /* All that follows the house belongs to it. */
    {CLASS_HOUSE, {0, 0, 0, GROUND_FLOOR, ON(PLOT_FOR_SALE)}},
    {CLASS_SLUMLORD, {123, -118.5f, .heading = 315}},
    {CLASS_BOOT_SPOT, {121, -116, .heading = 135}},
    {CLASS_WALL_HOOK, {-2.2f, 3.1f, 180, 1.4f, ON(PLOT_FOR_SALE)}},
    {CLASS_FLOOR_HOOK, {2.2f, -0.2f, 0, GROUND_FLOOR, ON(PLOT_FOR_SALE)}},
    {CLASS_STORAGE, {1.6f, 2.6f, 180, GROUND_FLOOR, ON(PLOT_FOR_SALE)}},
};

typedef struct {
    float x, y;
    bool run;
    ley_demo_deed deed;
} waypoint;

enum { MOST_STOPS = 6 };
enum { WALK, RUN };

/* The first four keep to the green north of the start, where a newcomer is looking. */
static const struct {
    const char *name;
    uint32_t look;
    waypoint route[MOST_STOPS];
} residents[] = {
    {"Wren",
     1,
     {{86.5f, 42, WALK, LEY_DEMO_WAVE},
      {91, 50, WALK, LEY_DEMO_PASS},
      {97, 69, WALK, LEY_DEMO_REST},
      {90, 52, WALK, LEY_DEMO_PASS}}},
    {"Tam",
     2,
     {{76, 45, RUN, LEY_DEMO_PASS},
      {86, 48, RUN, LEY_DEMO_JUMP},
      {102, 53, RUN, LEY_DEMO_PASS},
      {94, 63, RUN, LEY_DEMO_JUMP},
      {77, 60, RUN, LEY_DEMO_REST}}},
    {"Old Hesper",
     5,
     {{77.5f, 41, WALK, LEY_DEMO_REST},
      {72, 49, WALK, LEY_DEMO_PASS},
      {72, 70, WALK, LEY_DEMO_REST},
      {73, 50, WALK, LEY_DEMO_PASS}}},
    {"Juniper",
     3,
     {{83, 56, WALK, LEY_DEMO_JUMP}, {81, 71, RUN, LEY_DEMO_WAVE}, {89, 60, WALK, LEY_DEMO_REST}}},
    {"Marigold",
     12,
     {{103, -114.2f, WALK, LEY_DEMO_REST},
      {114, -114.2f, WALK, LEY_DEMO_REST},
      {115, -103, WALK, LEY_DEMO_WAVE},
      {104, -100.5f, WALK, LEY_DEMO_PASS}}},
    {"Sorrel",
     22,
     {{94.5f, -102, RUN, LEY_DEMO_JUMP},
      {94.5f, -134, RUN, LEY_DEMO_REST},
      {98, -112, RUN, LEY_DEMO_WAVE}}},
};

static ley_position locate(uint32_t seed, whereabouts at)
{
    if (at.realm != OUTDOORS) {
        interior inside = at.realm == IN_HOUSE ? ley_demo_house(at.house) : ley_demo_dungeon;
        return ley_kit_indoors(&inside, V3(at.x, at.y, at.z), at.heading);
    }
    ley_position position = ley_demo_outdoors(seed, at.x, at.y, at.heading);
    position.frame.origin.z += at.z;
    return position;
}

static ley_demo_resident plan_resident(uint32_t seed, uint32_t index, ley_arena *arena)
{
    const waypoint *way = residents[index].route;
    size_t count = 0;
    while (count < MOST_STOPS && way[count].x != 0)
        count++;
    ley_demo_stop *route = LEY_ARENA_NEW(arena, ley_demo_stop, count);
    for (size_t i = 0; i < count; i++) {
        const waypoint *from = &way[(i + count - 1) % count];
        float heading = ley_heading_toward(V3(way[i].x - from->x, way[i].y - from->y, 0));
        route[i] = (ley_demo_stop){ley_demo_outdoors(seed, way[i].x, way[i].y, heading), way[i].run,
                                   way[i].deed};
    }
    return (ley_demo_resident){residents[index].name, ley_demo_look_of(residents[index].look),
                               route, count};
}

const ley_demo_plan *ley_demo_plan_make(uint32_t seed, ley_arena *arena)
{
    ley_demo_place *where = LEY_ARENA_NEW(arena, ley_demo_place, LEY_COUNT(places));
    for (size_t i = 0; i < LEY_COUNT(places); i++)
        where[i] = (ley_demo_place){places[i].name, locate(seed, places[i].at)};

    ley_demo_instance *what = LEY_ARENA_NEW(arena, ley_demo_instance, LEY_COUNT(instances));
    uint32_t house = 0;
    for (uint32_t i = 0; i < LEY_COUNT(instances); i++) {
        ley_position position = locate(seed, instances[i].at);
        uint32_t guid = static_guid(position, i);
        what[i] = (ley_demo_instance){guid, instances[i].class_id, position, house};
        if (instances[i].class_id == CLASS_HOUSE)
            house = guid;
    }

    ley_demo_resident *who = LEY_ARENA_NEW(arena, ley_demo_resident, LEY_COUNT(residents));
    for (uint32_t i = 0; i < LEY_COUNT(residents); i++)
        who[i] = plan_resident(seed, i, arena);

    ley_demo_plan *plan = LEY_ARENA_NEW(arena, ley_demo_plan, 1);
    *plan = (ley_demo_plan){.start = where[0].position,
                            .instances = what,
                            .residents = who,
                            .places = where,
                            .instance_count = LEY_COUNT(instances),
                            .resident_count = LEY_COUNT(residents),
                            .place_count = LEY_COUNT(places)};
    ley_demo_plan_classes(plan, arena);
    return plan;
}

const ley_demo_class *ley_demo_class_by_id(const ley_demo_plan *plan, uint32_t id)
{
    for (size_t i = 0; i < plan->class_count; i++)
        if (plan->classes[i].id == id)
            return &plan->classes[i];
    return NULL;
}

const ley_demo_class *ley_demo_class_named(const ley_demo_plan *plan, const char *class_name)
{
    for (size_t i = 0; i < plan->class_count; i++)
        if (strcmp(plan->classes[i].class_name, class_name) == 0)
            return &plan->classes[i];
    return NULL;
}

const ley_demo_place *ley_demo_place_named(const ley_demo_plan *plan, const char *name)
{
    for (size_t i = 0; i < plan->place_count; i++)
        if (strcmp(plan->places[i].name, name) == 0)
            return &plan->places[i];
    return NULL;
}
