/* What people do with their hands: chores, rites, and the poses that chat can ask for. */
#include "motions/poses.h"
#include "motions/studio.h"
#include "subjects.h"

/* clang-format off */
#define RIGHT_ARM(...) EASY_FEET, .arms = {{-3, 0, -10, 14, 0}, {__VA_ARGS__}}
#define ARMS(...) EASY_FEET, BOTH_ARMS(__VA_ARGS__)
#define KNEES .hips.z = -0.45f, .feet = {FOOT_AT(-0.03f, 0.38f, 0, 0), FOOT_AT(0.03f, -0.5f, 0, -70)}

static const pose waving_out = {.nod = -4, RIGHT_ARM(10, 95, 85, 35, 0)};
static const pose waving_in = {.nod = -4, RIGHT_ARM(10, 102, 85, 80, 0)};
static const pose at_mouth = {.nod = 6, RIGHT_ARM(45, 5, -35, 135, 0)};
static const pose draining = {.lean = -6, .nod = -25, RIGHT_ARM(85, 10, -35, 125, 0)};
static const pose reading = {.nod = 25, ARMS(20, 0, -20, 85, 0)};
static const pose hands_apart = {ARMS(35, 8, 10, 65, 0)};
static const pose hands_together = {.nod = 5, ARMS(35, -4, -35, 70, 0)};
static const pose arms_up = {.lean = -6, .nod = -20, ARMS(160, 22, 0, 10, 0)};
static const pose fists_up = {.hips.z = -0.05f, .nod = -10, ARMS(110, 30, 0, 75, 0)};
static const pose arms_wide = {.lean = -4, .nod = -18, ARMS(15, 75, 60, 15, 0)};
static const pose bowing = {.hips.y = -0.12f, .hips.z = -0.03f, .lean = 60, .nod = 60, .arms = {{-10, 10, 0, 15, 0}, {50, 0, -70, 100, 0}}, EASY_FEET};
static const pose nodding = {.nod = 25, ARMS(-3, 0, -10, 14, 0)};
static const pose looking_left = {.look = 35, ARMS(-3, 0, -10, 14, 0)};
static const pose looking_right = {.look = -35, ARMS(-3, 0, -10, 14, 0)};
static const pose shrugging = {.nod = -6, .look = 12, ARMS(0, 15, 60, 90, 0)};
static const pose pointing = {.turn = 15, RIGHT_ARM(92, 8, 0, 3, 0)};
static const pose beckoning = {.turn = 10, RIGHT_ARM(60, 5, 0, 105, 0)};
static const pose saluting = {RIGHT_ARM(70, 55, 10, 135, 0)};
static const pose laughing = {.lean = -14, .nod = -25, ARMS(5, 15, -65, 85, 0)};
static const pose doubled = {.lean = 14, .nod = 15, ARMS(15, 15, -65, 85, 0)};
static const pose weeping = {.lean = 14, .nod = 35, ARMS(50, -5, -25, 130, 0)};
static const pose arms_crossed = {.lean = -3, ARMS(28, 0, -75, 100, 0)};
static const pose kneeling = {KNEES, .lean = 10, .nod = 25, BOTH_ARMS(25, 0, -35, 55, 0)};
static const pose praying = {KNEES, .lean = 4, .nod = 20, BOTH_ARMS(30, -4, -40, 110, 0)};
static const pose crouching = {.hips = {{0, -0.18f, -0.5f}}, .lean = 35, ARMS(55, 8, -20, 50, 0)};
static const pose sitting = {.hips = {{0, -0.3f, -0.76f}}, .lean = 10,
    .feet = {FOOT_AT(-0.02f, 0.32f, 0, 0), FOOT_AT(0.02f, 0.26f, 0, 0)}, BOTH_ARMS(55, 5, -35, 30, 0)};
static const pose asleep = {.look = 25, .topple = 90, ARMS(10, 5, -70, 85, 0)};
/* clang-format on */

#define STATE_BIT 0x40000000u /* a motion that is held, where an action is played once */

/* It goes back and forth between two poses: so many times if it is an action. */
typedef struct {
    uint32_t motion;
    const pose *first, *second;
    float beat; /* seconds */
    int beats;
    const char *command, *motion_name, *to_self, *to_others; /* if chat can ask for it */
} gesture;

/* clang-format off */
static const gesture gestures[] = {
    {LEY_DEMO_WAVE_MOTION, &waving_out, &waving_in, 0.25f, 4, "wave", "Wave", "wave.", "waves."},
    {0x1300004C, &arms_up, &fists_up, 0.25f, 2, "cheer", "Cheer", "cheer!", "cheers!"},
    {0x1300007A, &pointing, &beckoning, 0.25f, 3, "come here", "Beckon", "beckon.", "beckons."},
    {0x1300007D, &bowing, &bowing, 0.5f, 1, "bow", "BowDeep", "bow low.", "bows low."},
    {0x1300007E, &hands_apart, &hands_together, 0.14f, 5, "clap", "ClapHands", "clap your hands.", "claps %p hands."},
    {0x1300007F, &weeping, &weeping, 0.9f, 1, "cry", "Cry", "weep.", "weeps."},
    {0x13000080, &laughing, &doubled, 0.25f, 3, "laugh", "Laugh", "laugh.", "laughs."},
    {0x13000083, &nodding, &at_ease, 0.18f, 2, "nod", "Nod", "nod.", "nods."},
    {0x13000084, &pointing, &pointing, 0.6f, 1, "point", "Point", "point ahead.", "points ahead."},
    {0x13000085, &looking_left, &looking_right, 0.2f, 3, "no", "ShakeHead", "shake your head.", "shakes %p head."},
    {0x13000086, &shrugging, &shrugging, 0.4f, 1, "shrug", "Shrug", "shrug.", "shrugs."},
    {0x1300008A, &saluting, &saluting, 0.5f, 1, "salute", "Salute", "salute.", "salutes."},
    {0x13000092, &kneeling, &kneeling, .beat = 0.8f, 1}, /* swearing allegiance */
    {0x430000EB, &praying, &praying, 0.05f, 0, "pray", "PrayState", "pray.", "prays."},
    {0x430000EE, &arms_crossed, &arms_crossed, 0.05f, 0, "cross arms", "CrossArmsState", "cross your arms.", "crosses %p arms."},
    {0x430000F7, &kneeling, &kneeling, 0.05f, 0, "kneel", "KneelState", "kneel.", "kneels."},
    {0x4300013D, &sitting, &sitting, 0.05f, 0, "sit", "SitState", "sit down.", "sits down."},
    {0x41000012, &crouching, &crouching, .beat = 0.05f},
    {0x41000013, &sitting, &sitting, .beat = 0.05f},
    {0x41000014, &asleep, &asleep, .beat = 0.05f},

    {0x4000001A, &at_mouth, &at_mouth, .beat = 0.05f},     /* eating */
    {0x4000001B, &draining, &draining, .beat = 0.05f},     /* drinking */
    {0x4000001C, &reading, &reading, .beat = 0.05f},
    {0x10000057, &kneeling, &praying, .beat = 0.6f, 2},    /* at a lifestone */
    {0x1000011E, &waving_out, &waving_in, .beat = 0.25f, 4}, /* logging out */
};

/* ACE waits for these before it acts: the recalls to house, lifestone, market, allegiance and arena,
 * and entering PK Lite. */
static const uint32_t rites[] = {0x1000013A, 0x10000153, 0x10000166, 0x10000171, 0x10000172, 0x10000167};
static const gesture rite = {0, &arms_wide, &arms_up, .beat = 0.75f, 3};
/* clang-format on */

static ley_motion_clip film_action(studio *s, const pose *stance, const gesture *g)
{
    enum { MOST_KEYS = 8 };
    key keys[MOST_KEYS] = {AT(0, stance)};
    size_t count = 1;
    for (int i = 0; i <= g->beats; i++)
        keys[count++] = (key)AT(0.35f + g->beat * (float)i, i % 2 ? g->second : g->first);
    keys[count] = (key)AT(keys[count - 1].time + 0.45f, stance);
    return ley_demo_film(s, keys, count + 1);
}

static void add_gesture(studio *s, uint32_t style, const cycle *ready, const gesture *g)
{
    if (g->motion & STATE_BIT) {
        cycle held = ley_demo_film_hold(s, g->motion, g->first, g->second, 2 * g->beat);
        ley_kit_cycle(&s->repertoire, style, g->motion, held.clip);
        ley_demo_link_both_ways(s, style, ready, &held, 0.5f);
    } else {
        ley_kit_link(&s->repertoire, style, LEY_MOTION_READY, g->motion,
                     film_action(s, &ready->first, g));
    }
}

void ley_demo_add_gestures(studio *s)
{
    const cycle ready = {LEY_MOTION_READY, .first = at_ease};
    for (size_t i = 0; i < LEY_COUNT(gestures); i++)
        add_gesture(s, LEY_STYLE_NON_COMBAT, &ready, &gestures[i]);
    ley_motion_clip clip = film_action(s, &at_ease, &rite);
    for (size_t i = 0; i < LEY_COUNT(rites); i++)
        ley_kit_link(&s->repertoire, LEY_STYLE_NON_COMBAT, LEY_MOTION_READY, rites[i], clip);
}

void ley_demo_add_chores(studio *s, uint32_t style, const cycle *ready)
{
    /* ACE chooses among five reaches by the height of what is picked up. */
    static const pose stooping = {
        .hips = {{0, -0.2f, -0.4f}}, .lean = 65, .nod = 40, RIGHT_ARM(80, 0, 0, 5, 0)};
    static const gesture chores[] = {
        {0x40000018, &stooping, &stooping, .beat = 0.02f},
        {0x40000136, &crouching, &crouching, .beat = 0.02f},
        {0x40000137, &hands_apart, &hands_apart, .beat = 0.02f},
        {0x40000138, &pointing, &pointing, .beat = 0.02f},
        {0x40000139, &arms_up, &arms_up, .beat = 0.02f},
        {0x1000010E, &doubled, &reading, .beat = 0.25f, 1},     /* binding one's own wounds */
        {0x1000010F, &hands_apart, &reading, .beat = 0.25f, 1}, /* and another's */
    };
    for (size_t i = 0; i < LEY_COUNT(chores); i++)
        add_gesture(s, style, ready, &chores[i]);
}

void ley_demo_make_chat_poses(workshop *shop)
{
    ley_chat_pose poses[LEY_COUNT(gestures)];
    ley_chat_emote emotes[LEY_COUNT(gestures)];
    uint32_t count = 0;
    for (const gesture *g = gestures; g < gestures + LEY_COUNT(gestures); g++) {
        if (!g->command)
            continue;
        ley_text motion = text_of(g->motion_name);
        poses[count] = (ley_chat_pose){text_of(g->command), motion};
        emotes[count++] = (ley_chat_emote){motion, text_of(g->to_self), text_of(g->to_others)};
    }
    ley_kit_add(shop, &(ley_pose_table){LEY_ID_POSE_TABLE, poses, count, emotes, count});
}
