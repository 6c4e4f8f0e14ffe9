#include "effects/emitter.h"

#define SMALLEST_SCALE 0.1f /* retail's limits */
#define LARGEST_SCALE 10.0f
#define TOLERANCE 1e-6 /* seconds or metres: three thirtieths can round to just under a tenth */

enum { PARTICLE_LIMIT = 256 }; /* of one emitter, at once */

/* ---- Birth ---- */

static float jitter(ley_random *random, float value, float spread)
{
    return value + spread * ley_random_between(random, -1, 1);
}

static vec3s any_direction(ley_random *random)
{
    float z = ley_random_between(random, -1, 1), level = sqrtf(1 - z * z);
    float bearing = ley_random_between(random, -GLM_PIf, GLM_PIf);
    return LEY_VEC3(level * cosf(bearing), level * sinf(bearing), z);
}

static vec3s any_length(ley_random *random, ley_particle_vector range)
{
    return glms_vec3_scale(range.vector, ley_random_between(random, range.min, range.max));
}

static vec3s any_way_across(ley_random *random, ley_particle_vector range)
{
    vec3s axis = glms_vec3_normalize(range.vector), way = any_direction(random);
    range.vector = glms_vec3_normalize(glms_vec3_muladds(axis, -glms_vec3_dot(way, axis), way));
    return any_length(random, range);
}

static void roll_ramp(ley_random *random, ley_particle_ramp ramp, float least, float most,
                      float ends[2])
{
    ends[0] = glm_clamp(jitter(random, ramp.start, ramp.spread), least, most);
    ends[1] = glm_clamp(jitter(random, ramp.end, ramp.spread), least, most);
}

/* Puts into the world's axes whichever of A, B and C the type gives in its parent's. */
static void orient(ley_particle *p, uint32_t type, ley_random *random)
{
    versors parent = p->parent.frame.rotation;
    switch (type) {
    case LEY_PARTICLE_LOCAL_ARC_SPINNING:
        p->c = glms_quat_rotatev(parent, p->c);
        /* fall through */
    case LEY_PARTICLE_LOCAL_ARC:
        p->b = glms_quat_rotatev(parent, p->b);
        /* fall through */
    case LEY_PARTICLE_LOCAL_VELOCITY:
    case LEY_PARTICLE_THROWN:
    case LEY_PARTICLE_THROWN_SPINNING:
    case LEY_PARTICLE_SWARM:
        p->a = glms_quat_rotatev(parent, p->a);
        break;
    case LEY_PARTICLE_EXPLODE: /* the stored C squashes the burst: with no z it is a ring */
        p->c = glms_vec3_normalize(glms_vec3_mul(any_direction(random), p->c));
        break;
    case LEY_PARTICLE_IMPLODE:
        p->offset = p->c = glms_vec3_mul(p->offset, p->c);
        break;
    default:
        break;
    }
}

static bool is_spent(const ley_emitter *emitter)
{
    int32_t total = emitter->record->total_particles;
    return total > 0 && emitter->births >= (uint32_t)total;
}

static bool can_bear(const ley_emitter *emitter)
{
    return !emitter->stopped && !is_spent(emitter) && emitter->particles.count < PARTICLE_LIMIT &&
           (int32_t)emitter->particles.count < emitter->record->max_particles;
}

/* A birth that there is no room for still counts, so that a burst ends when it should. */
static void bear(ley_emitter *emitter, const ley_emitter_moment *moment)
{
    const ley_particle_emitter *record = emitter->record;
    ley_random *random = moment->random;
    emitter->births++;
    emitter->last_birth = moment->now;
    emitter->last_birthplace = moment->parent;
    if (*moment->room == 0)
        return;
    ley_particle p = {.born = moment->now, .parent = moment->parent};
    p.lifespan = jitter(random, (float)record->lifespan, (float)record->lifespan_spread);
    p.offset = glms_vec3_add(emitter->origin, any_way_across(random, record->offset));
    p.offset = glms_quat_rotatev(p.parent.frame.rotation, p.offset);
    p.a = any_length(random, record->a);
    p.b = any_length(random, record->b);
    p.c = any_length(random, record->c);
    roll_ramp(random, record->scale, SMALLEST_SCALE, LARGEST_SCALE, p.scale);
    roll_ramp(random, record->translucency, 0, 1, p.translucency);
    orient(&p, record->particle_type, random);
    LEY_PUSH(&emitter->particles, p);
    --*moment->room;
}

void ley_emitter_start(ley_emitter *emitter, const ley_particle_emitter *record,
                       const ley_hook *hook, const ley_emitter_moment *moment)
{
    *emitter = (ley_emitter){
        .record = record,
        .handle = hook->particle.handle,
        .part = hook->part,
        .origin = hook->particle.offset.origin,
        .began = moment->now,
        .last_birth = moment->now,
        .last_birthplace = moment->parent,
        .particles = emitter->particles,
    };
    for (int i = 0; i < record->initial_particles && i < PARTICLE_LIMIT && can_bear(emitter); i++)
        bear(emitter, moment);
}

/* ---- Life and death ---- */

static bool is_alive(const ley_particle *p, double now)
{
    return now - p->born + TOLERANCE < p->lifespan;
}

static bool birth_is_due(const ley_emitter *emitter, const ley_emitter_moment *moment)
{
    const ley_particle_emitter *record = emitter->record;
    double since = 0;
    if (record->emitter_type == LEY_EMIT_BY_TIME)
        since = moment->now - emitter->last_birth;
    else if (record->emitter_type == LEY_EMIT_BY_DISTANCE)
        since = ley_position_distance(emitter->last_birthplace, moment->parent);
    return since > 0 && since + TOLERANCE >= record->birth_interval;
}

void ley_emitter_tick(ley_emitter *emitter, const ley_emitter_moment *moment)
{
    size_t kept = 0;
    LEY_EACH (p, &emitter->particles)
        if (is_alive(p, moment->now))
            emitter->particles.items[kept++] = *p;
    *moment->room += emitter->particles.count - kept;
    emitter->particles.count = kept;

    if (can_bear(emitter) && birth_is_due(emitter, moment))
        bear(emitter, moment);
    double seconds = emitter->record->total_seconds;
    emitter->stopped |=
        is_spent(emitter) || (seconds > 0 && moment->now - emitter->began > seconds);
    if (emitter->stopped && emitter->particles.count == 0)
        emitter->record = NULL;
}

void ley_emitter_end(ley_emitter *emitter, size_t *room)
{
    *room += emitter->particles.count;
    emitter->particles.count = 0;
    emitter->record = NULL;
}

/* ---- Showing ---- */

static vec3s travelled(const ley_particle *p, uint32_t type, float t)
{
    vec3s straight = glms_vec3_scale(p->a, t);
    switch (type) {
    case LEY_PARTICLE_LOCAL_VELOCITY:
    case LEY_PARTICLE_GLOBAL_VELOCITY:
        return straight;
    case LEY_PARTICLE_THROWN:
    case LEY_PARTICLE_THROWN_SPINNING:
    case LEY_PARTICLE_LOCAL_ARC:
    case LEY_PARTICLE_LOCAL_ARC_SPINNING:
    case LEY_PARTICLE_GLOBAL_ARC:
    case LEY_PARTICLE_GLOBAL_ARC_SPINNING:
        return glms_vec3_muladds(p->b, t * t / 2, straight);
    case LEY_PARTICLE_SWARM:
        return glms_vec3_muladd(
            p->c, LEY_VEC3(cosf(p->b.x * t), sinf(p->b.y * t), cosf(p->b.z * t)), straight);
    case LEY_PARTICLE_EXPLODE:
        return glms_vec3_muladds(p->b, t * t,
                                 glms_vec3_muladds(p->c, straight.x, LEY_VEC3(0, 0, straight.z)));
    case LEY_PARTICLE_IMPLODE:
        return glms_vec3_muladds(p->b, t * t, glms_vec3_scale(p->c, cosf(straight.x)));
    default:
        return GLMS_VEC3_ZERO;
    }
}

static bool spins(uint32_t type)
{
    return type == LEY_PARTICLE_THROWN_SPINNING || type == LEY_PARTICLE_LOCAL_ARC_SPINNING ||
           type == LEY_PARTICLE_GLOBAL_ARC_SPINNING;
}

static ley_position place(const ley_particle *p, const ley_particle_emitter *record,
                          ley_position parent, float age)
{
    ley_position from = record->follows_parent ? parent : p->parent;
    vec3s way = glms_vec3_add(p->offset, travelled(p, record->particle_type, age));
    from.frame.origin = glms_vec3_add(from.frame.origin, way);
    if (spins(record->particle_type))
        from.frame.rotation =
            glms_quat_mul(ley_turn_by(glms_vec3_scale(p->c, age)), from.frame.rotation);
    return from;
}

void ley_emitter_list(const ley_emitter *emitter, ley_position parent, double now,
                      ley_particle_list *list)
{
    LEY_EACH (p, &emitter->particles) {
        float age = fmaxf((float)(now - p->born), 0);
        ley_position position = place(p, emitter->record, parent, age);
        /* A damaged record can hold any number. */
        if (!isfinite(glms_vec3_norm2(position.frame.origin)))
            continue;
        /* It shows until the tick that ends it, or a flame of one particle would flicker. */
        float t = age < p->lifespan ? age / p->lifespan : 1;
        LEY_PUSH(list, (ley_scene_particle){emitter->record->gfxobj, position,
                                            glm_lerp(p->scale[0], p->scale[1], t),
                                            glm_lerp(p->translucency[0], p->translucency[1], t)});
    }
}
