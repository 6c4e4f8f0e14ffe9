#include "motions/gaits.h"
#include "motions/poses.h"
#include "motions/studio.h"
#include "subjects.h"

#define TURN_SPEED 1.5f /* rad/s, as retail's */
#define BLEND_TIME 0.15f

/* ---- Stepping ---- */

/* A way of putting one foot before the other. Speeds are retail's. */
typedef struct {
    vec3s velocity;
    float seconds;         /* for a step with each foot */
    float planted;         /* the share of that time for which a foot is down */
    float lift, overshoot; /* of a swinging foot */
    float roll;            /* how much feet roll from heel to toe, 0 to 1 */
    float bob, bob_phase;  /* of the hips; lowest this long after a foot comes down */
    float arm_swing;
    pose carriage;
} gait;

static const gait walk = {{{0, 2.6f, 0}},
                          .seconds = 44 / FRAME_RATE,
                          .planted = 0.5f,
                          .lift = 0.1f,
                          .overshoot = 0.06f,
                          .roll = 1,
                          .bob = 0.026f,
                          .arm_swing = 26,
                          .carriage = {.hips.z = -0.046f, .lean = 4, BOTH_ARMS(-4, 2, 0, 24, 0)}};
static const gait run = {
    {{0, 4, 0}},        .seconds = 1,
    .planted = 0.24f,   .lift = 0.4f,
    .overshoot = 0.26f, .roll = 1,
    .bob = 0.04f,       .bob_phase = 0.12f,
    .arm_swing = 44,    .carriage = {.hips.z = -0.07f, .lean = 13, BOTH_ARMS(-10, 6, -10, 88, 0)}};
static const gait sidestep = {{{1.25f, 0, 0}},
                              .seconds = 0.8f,
                              .planted = 0.4f,
                              .lift = 0.1f,
                              .bob = 0.025f,
                              .bob_phase = 0.2f,
                              .carriage = {.hips.z = -0.1f,
                                           .lean = 6,
                                           .look = -15,
                                           .feet = {{.at.x = -0.15f}, {.at.x = 0.15f}},
                                           BOTH_ARMS(0, 12, 0, 35, 0)}};
static const gait shuffle = {.seconds = 0.8f,
                             .planted = 0.55f,
                             .lift = 0.07f,
                             .bob = 0.006f,
                             .arm_swing = 6,
                             .carriage = {.hips.z = -0.015f, BOTH_ARMS(0, 3, 0, 18, 0)}};

/* A planted foot goes back exactly as fast as the body goes on. `phase` is 0 as it comes down. */
static foot step(const gait *g, foot f, float phase)
{
    const float heel_strike = 16, toe_off = -45;
    float behind; /* 0 where it comes down, 1 where it leaves */
    if (phase < g->planted) {
        behind = phase / g->planted;
        f.pitch = heel_strike * (1 - glm_smoothstep(0, 0.2f, behind)) +
                  toe_off * powf(glm_clamp_zo(2 * behind - 1), 2);
    } else {
        float t = (phase - g->planted) / (1 - g->planted);
        behind = 1 - glm_smooth(t);
        f.at.y -= g->overshoot * sinf(2 * GLM_PIf * t) * (1 - t * t * t / 2);
        f.at.z += g->lift * sinf(GLM_PIf * powf(t, 0.7f));
        f.pitch = glm_lerp(toe_off, heel_strike, glm_smooth(t)) - 110 * f.at.z * (1 - t);
    }
    float ahead = glm_lerp(0.5f, 0.39f, g->roll);
    f.pitch *= g->roll;
    f.at = glms_vec3_muladds(g->velocity, g->seconds * g->planted * (ahead - behind), f.at);
    return f;
}

static pose stride(const gait *g, float phase)
{
    pose p = g->carriage;
    float left_ahead = cosf(2 * GLM_PIf * (phase + g->bob_phase / 2));
    p.hips.z -= g->bob * cosf(4 * GLM_PIf * (phase - g->bob_phase));
    p.hip_turn -= left_ahead * g->arm_swing / 5;
    p.turn += left_ahead * g->arm_swing / 4;
    p.feet[LEFT] = step(g, p.feet[LEFT], phase);
    p.feet[RIGHT] = step(g, p.feet[RIGHT], phase < 0.5f ? phase + 0.5f : phase - 0.5f);
    p.arms[LEFT].swing -= left_ahead * g->arm_swing;
    p.arms[RIGHT].swing += left_ahead * g->arm_swing;
    p.arms[LEFT].elbow -= left_ahead * g->arm_swing / 3;
    p.arms[RIGHT].elbow += left_ahead * g->arm_swing / 3;
    return p;
}

/* ---- Filming ---- */

#define FIRST_PHASE 0.15f /* has the feet close together, as they are when standing */

/* The last `share` of a cycle. */
static ley_animation film_strides(studio *s, const gait *g, float share, bool after_a_fall)
{
    float seconds = share * g->seconds;
    ley_animation a =
        ley_kit_animation(s->repertoire.shop, BIPED_PARTS, seconds / s->build->tempo, true);
    float frames = (float)a.frame_count;
    int planted = LEFT; /* the foot that came down last */
    for (uint32_t i = 0; i < a.frame_count; i++) {
        float t = (float)i / frames, pace = 1;
        float phase = fmodf(1 + FIRST_PHASE - share * (1 - t), 1);
        int leading = phase < 0.5f ? LEFT : RIGHT;
        pose p = stride(g, phase);
        if (i == 0 ? after_a_fall : leading != planted)
            ley_demo_add_hook(s, &a.frames[i], sound_hook(i == 0 ? SOUND_THUMP : SOUND_FOOTSTEP));
        planted = leading;
        if (after_a_fall) {
            /* A body skids on landing, so its legs take over only as the skid dies away. */
            pace = 1 - expf(-1.4f * t);
            pose bent = ley_kit_blend(&falling, &landing, glm_smoothstep(0, 0.15f, t));
            p = ley_kit_blend(&bent, &p, glm_smoothstep(0.05f, 0.5f, t));
        }
        ley_kit_strike(s->build, &p, a.frames[i].parts);
        a.root_motion[i].origin =
            glms_vec3_scale(g->velocity, pace * seconds * ley_kit_stature(s->build) / frames);
    }
    return a;
}

static cycle film_gait(studio *s, uint32_t motion, const gait *g)
{
    ley_animation whole = film_strides(s, g, 1, false);
    cycle c = {motion, ley_kit_clip(s->repertoire.shop, &whole), .first = stride(g, FIRST_PHASE),
               .velocity = glms_vec3_scale(whole.root_motion->origin, FRAME_RATE)};
    if (g->velocity.y > 0) {
        ley_animation part = film_strides(s, g, 0.75f, true);
        c.landing = ley_kit_clip(s->repertoire.shop, &part);
    }
    return c;
}

/* ---- The table ---- */

/* There is no motion for a jump: a body that leaves the ground plays the link into Falling. */
static void link_jump(studio *s, uint32_t style, const cycle *c)
{
    ley_kit_link(&s->repertoire, style, c->motion, LEY_MOTION_FALLING,
                 FILM(s, AT(0, &c->first), AT(0.1f, &springing, .sound = SOUND_HEAVE),
                      AT(0.36f, &tucked), AT(0.7f, &s->fall.first)));
    ley_kit_link(&s->repertoire, style, LEY_MOTION_FALLING, c->motion, c->landing);
}

/* Turning and sidestepping are cycles for a body that stands, and modifiers for one that moves. */
static void add_sideways(studio *s, uint32_t style)
{
    repertoire *r = &s->repertoire;
    const vec3s spin = V3(0, 0, -TURN_SPEED);
    ley_motion_data *turn = ley_kit_cycle(r, style, s->turn.motion, s->turn.clip);
    turn->flags = LEY_MOTION_NEEDS_DEFAULT_STATE;
    turn->omega = spin;
    ley_kit_modifier(r, style, s->turn.motion)->omega = spin;
    ley_kit_cycle(r, style, s->sidestep.motion, s->sidestep.clip)->flags =
        LEY_MOTION_NEEDS_DEFAULT_STATE;
    ley_kit_modifier(r, style, s->sidestep.motion)->velocity = s->sidestep.velocity;
}

cycle ley_demo_add_stance(studio *s, uint32_t style, const pose *stance)
{
    repertoire *r = &s->repertoire;
    pose breathing = breath_in(*stance);
    cycle ready = ley_demo_film_hold(s, LEY_MOTION_READY, stance, &breathing, 3);
    ready.landing =
        FILM(s, AT(0, &falling), AT(0.12f, &landing, .sound = SOUND_THUMP), AT(0.4f, stance));
    ley_kit_style(r, style, LEY_MOTION_READY);
    const cycle *on_foot[] = {&ready, &s->walk, &s->run};
    for (size_t i = 0; i < LEY_COUNT(on_foot); i++) {
        ley_kit_cycle(r, style, on_foot[i]->motion, on_foot[i]->clip);
        ley_demo_link_both_ways(s, style, on_foot[i], on_foot[(i + 1) % LEY_COUNT(on_foot)],
                                BLEND_TIME);
        link_jump(s, style, on_foot[i]);
    }
    ley_kit_cycle(r, style, LEY_MOTION_FALLING, s->fall.clip);
    add_sideways(s, style);

    ley_kit_cycle(r, style, LEY_MOTION_DEAD, FILM(s, AT(0, &dead), AT(0.1f, &dead)))->flags =
        LEY_MOTION_CLEARS_MODIFIERS;
    ley_kit_link(r, style, LEY_MOTION_READY, LEY_MOTION_DEAD,
                 FILM(s, AT(0, stance), AT(0.3f, &reeling, .sound = SOUND_DEATH), AT(0.8f, &dead)));
    if (style != LEY_STYLE_NON_COMBAT) {
        ley_kit_link(r, LEY_STYLE_NON_COMBAT, LEY_MOTION_READY, style,
                     FILM(s, AT(0, &at_ease), AT(0.3f, stance)));
        ley_kit_link(r, style, LEY_MOTION_READY, LEY_STYLE_NON_COMBAT,
                     FILM(s, AT(0, stance), AT(0.3f, &at_ease)));
    }
    if (s->is_person)
        ley_demo_add_chores(s, style, &ready);
    return ready;
}

void ley_demo_make_gaits(workshop *shop, uint32_t id, const build *b, bool is_person)
{
    studio s = {.repertoire = ley_kit_repertoire(shop, id), .build = b, .is_person = is_person};
    s.walk = film_gait(&s, LEY_MOTION_WALK_FORWARD, &walk);
    s.run = film_gait(&s, LEY_MOTION_RUN_FORWARD, &run);
    s.sidestep = film_gait(&s, LEY_MOTION_SIDESTEP_RIGHT, &sidestep);
    s.turn = film_gait(&s, LEY_MOTION_TURN_RIGHT, &shuffle);
    s.fall = ley_demo_film_hold(&s, LEY_MOTION_FALLING, &falling, &flailing, 1);

    ley_demo_add_stance(&s, LEY_STYLE_NON_COMBAT, &at_ease);
    ley_demo_add_brawling(&s);
    if (is_person) {
        ley_demo_add_weapons(&s);
        ley_demo_add_gestures(&s);
    }
    ley_kit_add(shop, &s.repertoire.table);
}
