/* Fists, sword, bow and wand, and the table from which ACE picks a blow. */
#include "motions/poses.h"
#include "motions/studio.h"
#include "subjects.h"

/* clang-format off */
static const pose on_guard = {.hips.z = -0.08f, .hip_turn = -15, .lean = 10, .turn = -15,
    BRACED_FEET, .arms = {{40, 6, -20, 95, 0}, {20, 8, -25, 115, 0}}};
static const pose fists_raised = {.hips.z = -0.05f, .lean = -10, .nod = -10,
    BRACED_FEET, BOTH_ARMS(150, -5, -10, 55, 0)};
static const pose fists_down = {.hips = {{0, 0.12f, -0.14f}}, .lean = 32, .nod = 12,
    BRACED_FEET, BOTH_ARMS(85, -12, -20, 20, 0)};
static const pose fist_back = {.hips = {{0, -0.05f, -0.08f}}, .hip_turn = -25, .lean = 4, .turn = -42,
    BRACED_FEET, .arms = {{55, 6, -20, 70, 0}, {-35, 22, -10, 115, 0}}};
static const pose punching = {.hips = {{0, 0.12f, -0.11f}}, .hip_turn = 14, .lean = 18, .turn = 28,
    BRACED_FEET, .arms = {{0, 10, -20, 115, 0}, {100, 20, -60, 6, 0}}};
static const pose foot_back = {.hips = {{-0.06f, 0.1f, -0.07f}}, .lean = 14,
    .feet = {FOOT_AT(-0.06f, 0.2f, 0, 0), FOOT_AT(0.06f, -0.35f, 0.2f, -60)},
    .arms = {{-15, 20, 0, 70, 0}, {35, 15, -20, 90, 0}}};
static const pose kicking = {.hips = {{-0.07f, 0.16f, -0.05f}}, .hip_turn = 15, .lean = -14,
    .feet = {FOOT_AT(-0.06f, 0.2f, 0, 0), FOOT_AT(0, 0.9f, 0.5f, 45)},
    .arms = {{45, 20, -20, 80, 0}, {-35, 25, 0, 50, 0}}};

static const pose bow_lowered = {.hips.z = -0.05f, .hip_turn = -25, .lean = 4, .turn = -25,
    BRACED_FEET, .arms = {{25, 8, 0, 35, 0}, {15, 5, -45, 70, 0}}};
static const pose bow_drawn = {.hips.z = -0.05f, .hip_turn = -45, .turn = -70,
    BRACED_FEET, .arms = {{20, 82, 90, 0, 0}, {55, 82, 0, 140, 0}}};
static const pose at_quiver = {.hips.z = -0.05f, .hip_turn = -25, .turn = -30,
    BRACED_FEET, .arms = {{25, 8, 0, 35, 0}, {150, -12, 0, 120, 0}}};

#define LUNGE(depth) .hips = {{0, 0.14f, -(depth)}}, .hip_turn = 12, BRACED_FEET
#define COIL .hips = {{0, -0.05f, -0.08f}}, .hip_turn = -25, BRACED_FEET
static const pose sword_ready = {.hips.z = -0.08f, .hip_turn = -10, .lean = 8, .turn = -8,
    BRACED_FEET, .arms = {{5, 18, 0, 45, 0}, {20, 12, 0, 60, 35}}};
static const pose shield_ready = {.hips.z = -0.08f, .hip_turn = -18, .lean = 8, .turn = -20,
    BRACED_FEET, .arms = {{25, 15, -60, 75, 0}, {5, 18, 5, 70, 30}}};
static const pose sword_high = {COIL, .lean = -8, .turn = -30, .arms = {{40, 15, -40, 70, 0}, {150, 10, 0, 50, 30}}};
static const pose sword_wide = {COIL, .lean = 4, .turn = -55, .arms = {{40, 15, -40, 70, 0}, {20, 70, 80, 55, 60}}};
static const pose sword_back = {COIL, .lean = 4, .turn = -40, .arms = {{45, 15, -40, 70, 0}, {-35, 18, 0, 105, 75}}};
static const pose cut_high = {LUNGE(0.1f), .lean = 18, .turn = 20, .arms = {{0, 20, -30, 70, 0}, {100, 5, 0, 12, 85}}};
static const pose cut_middle = {LUNGE(0.13f), .lean = 14, .turn = 45, .arms = {{-10, 20, -30, 70, 0}, {85, -5, 70, 8, 85}}};
static const pose cut_low = {LUNGE(0.26f), .lean = 30, .turn = 40, .arms = {{-10, 25, -30, 70, 0}, {75, -5, 60, 5, 90}}};
static const pose stab_high = {LUNGE(0.08f), .lean = 10, .turn = 25, .arms = {{-10, 20, -20, 70, 0}, {108, 18, 0, 3, 100}}};
static const pose stab_middle = {LUNGE(0.15f), .lean = 18, .turn = 25, .arms = {{-10, 20, -20, 70, 0}, {98, 18, 0, 3, 100}}};
static const pose stab_low = {LUNGE(0.26f), .lean = 30, .turn = 25, .arms = {{-10, 20, -20, 70, 0}, {88, 18, 0, 3, 100}}};

static const pose wand_ready = {.hips.z = -0.04f, .hip_turn = -10, .lean = 3, .turn = -5,
    BRACED_FEET, .arms = {{20, 15, 20, 60, 0}, {20, 15, 0, 65, 30}}};
static const pose gathering = {.hips.z = -0.1f, .lean = 12, .nod = 15, BRACED_FEET, BOTH_ARMS(25, 5, -45, 85, 0)};
static const pose spreading = {.lean = -6, .nod = -12, BRACED_FEET, BOTH_ARMS(25, 70, 50, 30, 0)};
static const pose exulting = {.lean = -10, .nod = -25, BRACED_FEET, BOTH_ARMS(155, 20, 0, 10, 80)};
static const pose blasting = {LUNGE(0.12f), .lean = 14, BOTH_ARMS(100, -8, -30, 5, 85)};
static const pose offering = {.lean = 6, BRACED_FEET, BOTH_ARMS(55, 18, 60, 30, 50)};
static const pose hand_on_heart = {.nod = 18, BRACED_FEET, BOTH_ARMS(25, 5, -60, 115, 0)};
/* clang-format on */

typedef struct {
    uint32_t motion;
    const pose *wind_up, *blow;
    uint32_t height, type; /* as ACE counts them */
} blow;

enum { HIGH = 1, MIDDLE, LOW };
enum { PUNCH = 1, THRUST = 2, CUT = 4, KICK = 8 };

/* ACE needs a punch and a kick at every height, so each of these serves as both. */
static const blow fists[] = {
    {MOTION_ATTACK_HIGH, &fists_raised, &fists_down, HIGH, PUNCH | KICK},
    {MOTION_ATTACK_MIDDLE, &fist_back, &punching, MIDDLE, PUNCH | KICK},
    {MOTION_ATTACK_LOW, &foot_back, &kicking, LOW, PUNCH | KICK},
};

static const blow strokes[] = {
    {MOTION_SLASH_HIGH, &sword_high, &cut_high, HIGH, CUT},
    {MOTION_SLASH_MIDDLE, &sword_wide, &cut_middle, MIDDLE, CUT},
    {MOTION_SLASH_LOW, &sword_wide, &cut_low, LOW, CUT},
    {MOTION_THRUST_HIGH, &sword_back, &stab_high, HIGH, THRUST},
    {MOTION_THRUST_MIDDLE, &sword_back, &stab_middle, MIDDLE, THRUST},
    {MOTION_THRUST_LOW, &sword_back, &stab_low, LOW, THRUST},
};

typedef struct {
    uint32_t style;
    const pose *ready;
    const blow *blows;
    size_t blow_count;
} melee;

enum { BRAWLING, FENCING, SHIELDED, MELEES };

static const melee melees[MELEES] = {
    [BRAWLING] = {LEY_STYLE_HAND_COMBAT, &on_guard, ALL(fists)},
    [FENCING] = {LEY_DEMO_STYLE_SWORD, &sword_ready, ALL(strokes)},
    [SHIELDED] = {LEY_DEMO_STYLE_SWORD_AND_SHIELD, &shield_ready, ALL(strokes)},
};

static void add_melee(studio *s, const melee *m)
{
    ley_demo_add_stance(s, m->style, m->ready);
    for (const blow *b = m->blows; b < m->blows + m->blow_count; b++)
        ley_kit_link(&s->repertoire, m->style, LEY_MOTION_READY, b->motion,
                     FILM(s, AT(0, m->ready), AT(0.3f, b->wind_up, .sound = SOUND_SWOOSH),
                          AT(0.45f, b->blow, .hits = true), AT(0.55f, b->blow),
                          AT(0.9f, m->ready)));
}

void ley_demo_make_combat_table(workshop *shop)
{
    LEY_ARRAY(ley_maneuver) rows = {0};
    for (const melee *m = melees; m < melees + MELEES; m++)
        for (const blow *b = m->blows; b < m->blows + m->blow_count; b++)
            for (uint32_t type = PUNCH; type <= KICK; type *= 2)
                if (b->type & type)
                    LEY_PUSH(&rows, (ley_maneuver){m->style, b->height, type, .motion = b->motion});
    ley_kit_add(shop, &(ley_combat_table){LEY_DEMO_COMBAT_TABLE, rows.items, (uint32_t)rows.count});
    free(rows.items);
}

/* ACE picks one of thirteen aims by the shot's angle. They all look alike here. */
static void add_archery(studio *s)
{
    repertoire *r = &s->repertoire;
    cycle ready = ley_demo_add_stance(s, STYLE_BOW, &bow_lowered);
    cycle aim = ley_demo_film_hold(s, MOTION_AIM_LEVEL, &bow_drawn, &bow_drawn, 0.1f);
    ley_motion_clip raise = ley_demo_film_blend(s, &ready, &aim, 0.7f);
    ley_motion_clip lower = ley_demo_film_blend(s, &aim, &ready, 0.3f);
    for (uint32_t motion = MOTION_AIM_LEVEL; motion <= MOTION_AIM_LOWEST; motion++) {
        ley_kit_cycle(r, STYLE_BOW, motion, aim.clip);
        ley_kit_link(r, STYLE_BOW, LEY_MOTION_READY, motion, raise);
        ley_kit_link(r, STYLE_BOW, motion, LEY_MOTION_READY, lower);
    }
    cycle reload = ley_demo_film_hold(s, LEY_DEMO_MOTION_RELOAD, &at_quiver, &at_quiver, 0.1f);
    ley_kit_cycle(r, STYLE_BOW, LEY_DEMO_MOTION_RELOAD, reload.clip);
    ley_demo_link_both_ways(s, STYLE_BOW, &ready, &reload, 0.4f);
}

/* ACE plays these at twice their speed: a scarab's wind-up, and then the talisman's gesture. */
static void add_magic(studio *s)
{
    static const struct {
        uint32_t motion;
        const pose *pose;
    } casts[] = {{MOTION_CAST_BLAST, &blasting},    {MOTION_CAST_ON_SELF, &hand_on_heart},
                 {MOTION_CAST_BLESSING, &offering}, {MOTION_CAST_CURSE, &stab_middle},
                 {MOTION_CAST_ON_ITEM, &gathering}, {MOTION_CAST_PORTAL, &exulting}};
    repertoire *r = &s->repertoire;
    cycle ready = ley_demo_add_stance(s, STYLE_MAGIC, &wand_ready);
    for (size_t i = 0; i < LEY_COUNT(casts); i++) {
        const pose *p = casts[i].pose;
        cycle held = ley_demo_film_hold(s, casts[i].motion, p, p, 0.1f);
        ley_kit_cycle(r, STYLE_MAGIC, held.motion, held.clip);
        ley_kit_link(r, STYLE_MAGIC, LEY_MOTION_READY, held.motion,
                     FILM(s, AT(0, &wand_ready), AT(0.8f, &spreading), AT(1.5f, p)));
        ley_kit_link(r, STYLE_MAGIC, held.motion, LEY_MOTION_READY,
                     ley_demo_film_blend(s, &held, &ready, 0.5f));
    }
    ley_kit_link(r, STYLE_MAGIC, LEY_MOTION_READY, MOTION_WIND_UP,
                 FILM(s, AT(0, &wand_ready), AT(0.6f, &gathering), AT(1.2f, &wand_ready)));
    ley_kit_link(r, STYLE_MAGIC, LEY_MOTION_READY, MOTION_LONG_WIND_UP,
                 FILM(s, AT(0, &wand_ready), AT(0.6f, &gathering), AT(1.4f, &exulting),
                      AT(2.2f, &wand_ready)));
}

void ley_demo_add_brawling(studio *s)
{
    add_melee(s, &melees[BRAWLING]);
}

void ley_demo_add_weapons(studio *s)
{
    add_melee(s, &melees[FENCING]);
    add_melee(s, &melees[SHIELDED]);
    add_archery(s);
    add_magic(s);
}
