/* Effects: a table chooses a script, whose hooks start emitters, which give off particles. See
 * records.h for what holds for all records. */
#pragma once

#include <leyline/records/animation.h>

/* What an emitter's `birth_interval` measures. */
enum { LEY_EMIT_BY_TIME = 1, LEY_EMIT_BY_DISTANCE = 2 };

/* Each comment gives a particle's offset at age t. "Local" vectors are turned as the parent was at
 * the particle's birth; "global" ones are not. */
enum {
    LEY_PARTICLE_STILL = 1,       /* none */
    LEY_PARTICLE_LOCAL_VELOCITY,  /* At; A is local */
    LEY_PARTICLE_THROWN,          /* At + Bt^2 / 2; A is local */
    LEY_PARTICLE_THROWN_SPINNING, /* the same, spinning by Ct */
    LEY_PARTICLE_SWARM,           /* At + (Cx cos Bx t, Cy sin By t, Cz cos Bz t); A is local */
    LEY_PARTICLE_EXPLODE,         /* (Bt + C Ax) t, plus Az t on z; C is a random unit vector */
    LEY_PARTICLE_IMPLODE,         /* C cos(Ax t) + Bt^2; C is the birth offset times the stored C */
    LEY_PARTICLE_LOCAL_ARC,       /* At + Bt^2 / 2; A and B are local */
    LEY_PARTICLE_LOCAL_ARC_SPINNING,  /* the same, spinning by Ct; C is local too */
    LEY_PARTICLE_GLOBAL_ARC,          /* At + Bt^2 / 2 */
    LEY_PARTICLE_GLOBAL_ARC_SPINNING, /* the same, spinning by Ct */
    LEY_PARTICLE_GLOBAL_VELOCITY,     /* At */
};

/* A vector, which each particle multiplies by a number of its own from `min` to `max`. */
typedef struct {
    vec3s vector;
    float min, max;
} ley_particle_vector;

/* Goes evenly from `start` to `end` over a particle's life. Each particle adds to both a number
 * of its own from -spread to spread. */
typedef struct {
    float start, end, spread;
} ley_particle_ramp;

/* None of the numbers is checked: they can be negative or huge. */
typedef struct {
    uint32_t id;
    uint32_t emitter_type, particle_type;
    uint32_t software_gfxobj; /* not drawn */
    uint32_t gfxobj;
    double birth_interval;     /* seconds or metres between births */
    int32_t max_particles;     /* alive at once */
    int32_t initial_particles; /* born at the start */
    int32_t total_particles;   /* 0 is no limit */
    double total_seconds;      /* 0 is no limit */
    double lifespan, lifespan_spread;
    ley_particle_vector offset; /* births lie from `min` to `max` away, across the vector */
    ley_particle_vector a, b, c;
    ley_particle_ramp scale, translucency;
    bool follows_parent; /* particles do, after their birth */
} ley_particle_emitter;

typedef struct {
    double start;  /* from the script's own start */
    ley_hook hook; /* its direction means nothing here */
} ley_timed_hook;

/* Scripts call themselves and each other, without end. The steps need not be in order of time. */
typedef struct {
    uint32_t id;
    ley_timed_hook *steps;
    uint32_t step_count;
} ley_physics_script;

typedef struct {
    float threshold;
    uint32_t script;
} ley_script_choice;

typedef struct {
    uint32_t key; /* the effect that the server or a spell names */
    ley_script_choice *choices;
    uint32_t choice_count;
} ley_script_entry;

typedef struct {
    uint32_t id;
    ley_script_entry *effects;
    uint32_t effect_count;
} ley_script_table;

/* The script of an effect's first choice whose threshold is at least `intensity`. It is 0 if there
 * is none, or the table is NULL. */
uint32_t ley_script_table_pick(const ley_script_table *table, uint32_t effect, float intensity);
