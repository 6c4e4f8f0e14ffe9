/* What the world is made of: one file for each subject. */
#pragma once

#include "ids.h"
#include "kit/rooms.h"

#include <leyline/demo_world.h>

/* ---- island.c ---- */

/* Retail's numbers. */
enum {
    LAND_ROCK = 0,
    LAND_GRASS = 1,
    LAND_MEADOW = 3,
    LAND_SAND = 10,
    LAND_SHALLOWS = 18,
    LAND_SEA = 20,
    LAND_FOREST = 21,
};

enum {
    SEA_LEVEL = 44, /* in the height table: 88 m */
    SEA_BLOCKS = 8, /* each way from home, which is past the fog */
};

typedef enum { BARE, SHORE, CRAGS, HEATH, OAKS, BIRCHES, PINES, ORCHARD, WAVES, GROWTHS } growth;

/* On the ground, so many metres east and north of the home landblock's corner. */
ley_position ley_demo_outdoors(uint32_t seed, float x, float y, float heading);
/* The same for where things stand, with their heights above the ground. */
void ley_demo_stand_all(workshop *shop, const furnishing *things, size_t count);
/* The island from above, for a salt that is the seed: 0 is sea, 0.2 sand, and the rest is height.
 */
pattern ley_demo_chart;
/* Comes last, since a landblock's record says whether anything stands in it. */
void ley_demo_make_island(workshop *shop);

/* ---- region.c, and what it gathers from ground.c, woods.c, sky.c and sounds.c ---- */

/* Metres, by retail's table. */
float ley_demo_land_height(int index);
void ley_demo_make_region(workshop *shop);
ley_texture_merge ley_demo_make_ground(workshop *shop);
/* One for each growth. */
ley_scene_type *ley_demo_make_woods(workshop *shop);
enum { WEATHERS = 5 };
ley_day_group *ley_demo_make_sky(workshop *shop);
enum { BY_THE_SEA, IN_THE_OPEN, IN_THE_WOODS, ON_THE_HEIGHTS, AMBIENCES };
ley_ambience *ley_demo_make_ambiences(workshop *shop);

/* ---- Buildings and things ---- */

/* Where houses stand. The first is on the green and the rest, some unnamed, are in town. */
typedef enum {
    PLOT_GREEN,
    PLOT_INN,
    PLOT_EAST,
    PLOT_SOUTH,
    PLOT_LOCKED = 5,
    PLOT_FOR_SALE = 8,
    PLOTS
} plot;

interior ley_demo_house(plot p);
extern const interior ley_demo_dungeon;

#define LOOKOUT_X 112.0f /* the middle of its platform */
#define LOOKOUT_Y 80.0f
#define LOOKOUT_HEIGHT 3.0f
#define ARCH_X 58.0f /* which holds the portal */
#define ARCH_Y 68.0f

/* `house` is the guid of what guards the plot that is for sale. */
void ley_demo_make_town(workshop *shop, uint32_t house);
void ley_demo_make_door(workshop *shop);
void ley_demo_make_chest(workshop *shop);
void ley_demo_make_village(workshop *shop);
/* Makes a dungeon, and the landblock that it needs. */
void ley_demo_dig(workshop *shop, const interior *inside, const furnishing *things, size_t count);
void ley_demo_make_dungeon(workshop *shop);
void ley_demo_make_things(workshop *shop);
void ley_demo_make_wares(workshop *shop);
void ley_demo_make_landmarks(workshop *shop);
void ley_demo_make_effects(workshop *shop);
/* A Setup: a ball of light with a trail, which bursts. The colour is 0xRRGGBB. */
void ley_demo_make_bolt(workshop *shop, uint32_t id, uint32_t colour);
void ley_demo_make_sounds(workshop *shop);
void ley_demo_make_interface(workshop *shop);

/* ---- People and creatures ---- */

/* A creature's default tables, for its Setup. */
#define VOICE(sounds) .default_sound_table = (sounds), .default_script_table = EFFECTS_CREATURE

enum { CHESS_RANKS = 6 };

void ley_demo_make_humans(workshop *shop);
void ley_demo_make_creatures(workshop *shop);

/* ---- What a server needs ---- */

/* The plan must have its places already. */
void ley_demo_plan_classes(ley_demo_plan *plan, ley_arena *arena);
/* The icons that the plan's classes name. */
void ley_demo_draw_classes(workshop *shop, const ley_demo_plan *plan);
void ley_demo_make_chargen(workshop *shop, const ley_demo_plan *plan);
void ley_demo_make_skills(workshop *shop);
void ley_demo_make_spells(workshop *shop);
void ley_demo_make_components(workshop *shop);
void ley_demo_make_combat_table(workshop *shop);
void ley_demo_make_chat_poses(workshop *shop);
/* Titles, materials and contracts. */
void ley_demo_make_names(workshop *shop, const ley_demo_plan *plan);
/* Comes after everything else, and returns the plan with what it adds. */
const ley_demo_plan *ley_demo_make_patch(workshop *shop, const ley_demo_plan *before);
/* By ACE's scheme, for a plan's instance. */
static inline uint32_t static_guid(ley_position position, size_t index)
{
    return 0x70000000u | ley_block_of(position.cell) >> 4 | (uint32_t)index;
}
bool ley_demo_write_sql(const ley_demo_plan *plan, const char *folder, ley_error *error);
