/* One emitter and its particles. A particle's place is a formula of its age, so only births and
 * deaths take a tick. */
#pragma once

#include "effects/show.h"

typedef struct {
    double born;
    float lifespan;
    ley_position parent;             /* at its birth */
    vec3s offset, a, b, c;           /* in the world's axes */
    float scale[2], translucency[2]; /* at birth and at death */
} ley_particle;

typedef struct {
    const ley_particle_emitter *record; /* NULL: it has ended, and can be started afresh */
    uint32_t handle;
    int32_t part;
    vec3s origin; /* in its parent's space */
    bool stopped;
    uint32_t births;
    double began, last_birth;
    ley_position last_birthplace;
    LEY_ARRAY(ley_particle) particles;
} ley_emitter;

/* What a tick lends an emitter. */
typedef struct {
    double now;
    ley_position parent; /* the part, or the object, that it is on */
    ley_random *random;
    size_t *room; /* how many more particles all emitters may have between them */
} ley_emitter_moment;

/* For an emitter that is all zero, or has ended. `hook` is one that creates particles. */
void ley_emitter_start(ley_emitter *emitter, const ley_particle_emitter *record,
                       const ley_hook *hook, const ley_emitter_moment *moment);
/* A stopped emitter ends with its last particle. */
void ley_emitter_tick(ley_emitter *emitter, const ley_emitter_moment *moment);
/* Takes its particles away at once, but keeps their memory. */
void ley_emitter_end(ley_emitter *emitter, size_t *room);
void ley_emitter_list(const ley_emitter *emitter, ley_position parent, double now,
                      ley_particle_list *list);

/* The rotation about a vector by its length, in radians. */
static inline versors ley_turn_by(vec3s angle)
{
    float length = glms_vec3_norm(angle);
    return length > 0 && isfinite(length) ? glms_quatv(length, angle) : GLMS_QUAT_IDENTITY;
}
