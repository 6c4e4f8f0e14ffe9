#include "effects.h"
#include "materials.h"
#include "subjects.h"

/* ---- What particles look like ---- */

static float puff(spot at)
{
    return 2 * ley_demo_glow(at) * ley_kit_clouds(at, 4, 4);
}

static float twinkle(spot at)
{
    float rays = 1 / (1 + 900 * fabsf((at.u - 0.5f) * (at.v - 0.5f)));
    return glm_clamp_zo(1 - ley_kit_outward(at)) * 1.4f * rays;
}

/* A square that always faces the viewer. */
static uint32_t sprite(workshop *shop, const paint *p, float radius)
{
    model m = ley_kit_model(shop, p);
    m.role = DRAWN | TWO_SIDED;
    m.facing = LEY_DEGRADE_FACE_VIEWER;
    ley_kit_panel(&m, GLMS_VEC3_ZERO, radius, radius);
    return ley_kit_gfxobj(&m, 0);
}

static uint32_t star(workshop *shop)
{
    static const paint violet = {twinkle, 32, .ramp = {0xFF6030E0, 0x30A070FF, 0xF8F0FF}, .glow = 1,
                                 .adds = true};
    return sprite(shop, &violet, 0.16f);
}

void ley_demo_add_halo(model *m, vec3s at, float radius)
{
    static const paint amber = {ley_demo_glow, 32, .ramp = {0xFFFF8020, 0x70FFB050}, .glow = 1,
                                .adds = true};
    ley_kit_attach(m, sprite(m->shop, &amber, radius), frame_at(at, 0));
}

/* ---- Scripts ---- */

enum { HANDLE = 1 }; /* by which a script stops its emitter */

/* A step that starts an emitter. */
static ley_timed_hook emit(workshop *shop, vec3s at, uint32_t handle, ley_particle_emitter emitter)
{
    emitter.id = ley_kit_id(shop, LEY_ID_PARTICLE_EMITTER);
    emitter.emitter_type = LEY_EMIT_BY_TIME;
    emitter.software_gfxobj = emitter.gfxobj;
    emitter.offset.vector = GLMS_ZUP;
    return (ley_timed_hook){
        .hook = {LEY_HOOK_CREATE_PARTICLE, .part = -1,
                 .particle = {ley_kit_add(shop, &emitter), frame_at(at, 0), handle}}};
}

static ley_timed_hook sound(workshop *shop, maker *wave, float volume)
{
    return (ley_timed_hook){
        .hook = {LEY_HOOK_SOUND_TWEAKED, .tweaked = {ley_kit_once(shop, wave), 1, 0, volume}}};
}

static ley_timed_hook call(double start, uint32_t script)
{
    return (ley_timed_hook){start, {LEY_HOOK_CALL_SCRIPT, .call.script = script}};
}

static uint32_t add_script(workshop *shop, uint32_t id, ley_timed_hook *steps, uint32_t count)
{
    return ley_kit_add(shop, &(ley_physics_script){
                                 id ? id : ley_kit_id(shop, LEY_ID_PHYSICS_SCRIPT), steps, count});
}

/* A step that starts a script which plays a wave and then calls itself. */
static ley_timed_hook sound_for_ever(workshop *shop, maker *wave, float volume, double seconds)
{
    uint32_t id = ley_kit_id(shop, LEY_ID_PHYSICS_SCRIPT);
    ley_timed_hook steps[] = {sound(shop, wave, volume), call(seconds, id)};
    return call(0, add_script(shop, id, ALL(steps)));
}

uint32_t ley_demo_fire(workshop *shop, vec3s at, float size)
{
    static const paint tongue = {ley_demo_glow, 32, .ramp = {0xFFE03000, 0x40FF7010, 0xFFD070},
                                 .glow = 1, .adds = true};
    ley_timed_hook steps[2] = {emit(shop, at, 0,
                                    (ley_particle_emitter){
                                        .particle_type = LEY_PARTICLE_GLOBAL_VELOCITY,
                                        .gfxobj = sprite(shop, &tongue, 0.2f * size),
                                        .birth_interval = 0.06,
                                        .max_particles = 12,
                                        .initial_particles = 2,
                                        .lifespan = 0.6,
                                        .lifespan_spread = 0.12,
                                        .offset = {.max = 0.06f * size},
                                        .a = {V3(0, 0, 0.6f * sqrtf(size)), 0.7f, 1.3f},
                                        .scale = {1, 0.25f, 0.15f},
                                        .translucency = {0.1f, 0.8f, 0},
                                    })};
    if (size > 1)
        steps[1] = sound_for_ever(shop, ley_demo_crackle, 0.25f, 1.7);
    return add_script(shop, 0, steps, size > 1 ? 2 : 1);
}

uint32_t ley_demo_smoke(workshop *shop, vec3s at)
{
    static const paint grey = {puff, 32, .ramp = {0xFFD0D0D4, 0x50E4E4E4}};
    ley_timed_hook step = emit(shop, at, 0,
                               (ley_particle_emitter){
                                   .particle_type = LEY_PARTICLE_GLOBAL_ARC,
                                   .gfxobj = sprite(shop, &grey, 0.55f),
                                   .birth_interval = 0.55,
                                   .max_particles = 12,
                                   .initial_particles = 1,
                                   .lifespan = 6,
                                   .offset = {.max = 0.1f},
                                   .a = {V3(0.1f, 0, 0.9f), 0.85f, 1.15f},
                                   .b = {V3(0.2f, 0.07f, -0.03f), 0.6f, 1.4f},
                                   .scale = {0.8f, 3.6f, 0.2f},
                                   .translucency = {0.1f, 1, 0},
                               });
    return add_script(shop, 0, &step, 1);
}

uint32_t ley_demo_spray(workshop *shop, vec3s at)
{
    enum { JETS = 6 };
    static const paint water = {ley_demo_glow, 16, .ramp = {0xFFB0E0F8, 0x40D0F0FF, 0x10FFFFFF},
                                .glow = 0.25f};
    uint32_t drop = sprite(shop, &water, 0.13f);
    ley_timed_hook steps[JETS + 1];
    for (int i = 0; i < JETS; i++) {
        versors turn = ley_heading_rotation(360 * (float)i / JETS);
        steps[i] = emit(shop, at, 0,
                        (ley_particle_emitter){
                            .particle_type = LEY_PARTICLE_THROWN,
                            .gfxobj = drop,
                            .birth_interval = 0.05,
                            .max_particles = 20,
                            .lifespan = 1.15,
                            .offset = {.max = 0.05f},
                            .a = {glms_quat_rotatev(turn, V3(0, 1.6f, 3.6f)), 0.93f, 1.07f},
                            .b = {V3(0, 0, -9.8f), 1, 1},
                            .scale = {0.7f, 1.5f, 0.25f},
                            .translucency = {0, 0.5f, 0},
                        });
    }
    steps[JETS] = sound_for_ever(shop, ley_demo_splashing, 0.4f, 1.9);
    return add_script(shop, 0, ALL(steps));
}

/* Sparks that rise from a disc, for so many seconds or for ever. */
static ley_timed_hook rising(workshop *shop, uint32_t spark, vec3s at, float radius, double seconds)
{
    return emit(shop, at, HANDLE,
                (ley_particle_emitter){
                    .particle_type = LEY_PARTICLE_SWARM,
                    .gfxobj = spark,
                    .birth_interval = 0.08,
                    .max_particles = 32,
                    .initial_particles = 4,
                    .total_seconds = seconds,
                    .lifespan = 2.2,
                    .lifespan_spread = 0.4,
                    .offset = {.max = radius},
                    .a = {GLMS_ZUP, 0.6f, 1.3f},
                    .b = {V3(3, 3, 0), 0.5f, 1.3f},
                    .c = {V3(0.2f, 0.2f, 0), 0.5f, 1.5f},
                    .scale = {1.2f, 0.4f, 0.3f},
                    .translucency = {0, 0.8f, 0},
                });
}

uint32_t ley_demo_sparkle(workshop *shop, vec3s at, float radius)
{
    ley_timed_hook step = rising(shop, ley_kit_once(shop, star), at, radius, 0);
    return add_script(shop, 0, &step, 1);
}

static ley_timed_hook scatter(workshop *shop, vec3s at, uint32_t spark, int32_t count)
{
    return emit(shop, at, 0,
                (ley_particle_emitter){
                    .particle_type = LEY_PARTICLE_EXPLODE,
                    .gfxobj = spark,
                    .max_particles = count,
                    .initial_particles = count,
                    .total_particles = count,
                    .lifespan = 0.8,
                    .lifespan_spread = 0.2,
                    .a = {V3(1.4f, 0, 0.3f), 0.6f, 1.2f},
                    .c = {GLMS_VEC3_ONE, 1, 1},
                    .scale = {1, 0.3f, 0.2f},
                    .translucency = {0, 1, 0},
                });
}

/* It also ends the stars that rise about a hidden body. */
static uint32_t burst(workshop *shop, int32_t stars)
{
    ley_timed_hook steps[] = {
        {.hook = {LEY_HOOK_STOP_PARTICLE, .particle.handle = HANDLE}},
        sound(shop, ley_demo_chime, 0.3f),
        scatter(shop, V3(0, 0, 1), ley_kit_once(shop, star), stars),
    };
    return add_script(shop, 0, ALL(steps));
}

/* A sprite of coloured light. */
static uint32_t light_of(workshop *shop, pattern *shape, uint32_t colour, float radius)
{
    paint p = {shape, 32, .ramp = {0xFF000000u | colour, 0x20000000u | colour, colour, 0xFFFFF0},
               .glow = 1};
    return sprite(shop, ley_arena_copy(&shop->arena, &p, sizeof p), radius);
}

/* What plays `step` at any strength. */
static ley_script_entry effect(workshop *shop, uint32_t type, ley_timed_hook step)
{
    ley_script_choice only = {1, add_script(shop, 0, &step, 1)};
    return (ley_script_entry){type, ley_arena_copy(&shop->arena, &only, sizeof only), 1};
}

static ley_script_entry aura(workshop *shop, uint32_t type, uint32_t colour)
{
    uint32_t spark = light_of(shop, twinkle, colour, 0.22f);
    return effect(shop, type, rising(shop, spark, V3(0, 0, 0.3f), 0.5f, 1));
}

static ley_script_entry splash(workshop *shop, uint32_t type, uint32_t colour)
{
    return effect(shop, type, scatter(shop, V3(0, 0, 1), light_of(shop, puff, colour, 0.25f), 14));
}

void ley_demo_make_bolt(workshop *shop, uint32_t id, uint32_t colour)
{
    enum { EXPLODE = 0x05 };
    const float radius = 0.2f;
    uint32_t ball = light_of(shop, ley_demo_glow, colour, 2 * radius);
    ley_timed_hook trail =
        emit(shop, GLMS_VEC3_ZERO, 0,
             (ley_particle_emitter){.particle_type = LEY_PARTICLE_GLOBAL_VELOCITY,
                                    .gfxobj = ball,
                                    .birth_interval = 0.02,
                                    .max_particles = 16,
                                    .total_seconds = 4,
                                    .lifespan = 0.3,
                                    .scale = {0.8f, 0.1f, 0},
                                    .translucency = {0.2f, 1, 0}});
    ley_script_entry end = effect(shop, EXPLODE, scatter(shop, GLMS_VEC3_ZERO, ball, 12));
    ley_script_table effects = {ley_kit_id(shop, LEY_ID_SCRIPT_TABLE), &end, 1};
    model m = ley_kit_model(shop, &ley_demo_flame);
    ley_kit_ball(&m, GLMS_VEC3_ZERO, V3(0.04f, 0.12f, 0.04f));
    ley_kit_attach(&m, ball, LEY_FRAME_IDENTITY);
    ley_kit_prop(&m, (ley_setup){id, SPHERE(0, radius), LIGHT(GLMS_VEC3_ZERO, colour, 4),
                                 .default_script = add_script(shop, 0, &trail, 1),
                                 .default_script_table = ley_kit_add(shop, &effects)});
}

void ley_demo_make_effects(workshop *shop)
{
    enum { CREATE = 0x58, HIDE = 0x74, UNHIDE = 0x75, HIDDEN = 0x76, LEVEL_UP = 0x8A };
    enum { FIZZLE = 0x51, BARRIER = 0x98 };
    const double longest_hidden = 60;
    ley_timed_hook waiting =
        rising(shop, ley_kit_once(shop, star), GLMS_VEC3_ZERO, 0.3f, longest_hidden);
    ley_script_choice shimmer = {1, add_script(shop, 0, &waiting, 1)};
    ley_script_choice bursts[] = {{0.5f, burst(shop, 10)}, {1, burst(shop, 28)}};
    ley_script_entry effects[] = {{CREATE, ALL(bursts)},
                                  {HIDE, ALL(bursts)},
                                  {UNHIDE, ALL(bursts)},
                                  {HIDDEN, &shimmer, 1},
                                  {LEVEL_UP, ALL(bursts)},
                                  aura(shop, EFFECT_BLESSING, 0xFFC830),
                                  aura(shop, EFFECT_CURSE, 0x702890),
                                  aura(shop, EFFECT_HEALING, 0xFF4040),
                                  aura(shop, EFFECT_ENCHANTMENT, 0x40D0E0),
                                  splash(shop, FIZZLE, 0x808088),
                                  splash(shop, BARRIER, 0x3070FF)};
    ley_kit_add(shop, &(ley_script_table){EFFECTS_CREATURE, ALL(effects)});
}
