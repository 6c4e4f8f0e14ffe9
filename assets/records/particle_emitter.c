#include "layout.h"

static void vector_layout(ley_codec *c, const char *name, ley_particle_vector *vector)
{
    ley_begin_group(c, name);
    ley_dat_vec3(c, "vector", &vector->vector);
    ley_dat_float(c, "min", &vector->min);
    ley_dat_float(c, "max", &vector->max);
    ley_end(c);
}

static void ramp_layout(ley_codec *c, const char *name, ley_particle_ramp *ramp)
{
    ley_begin_group(c, name);
    ley_dat_float(c, "start", &ramp->start);
    ley_dat_float(c, "end", &ramp->end);
    ley_dat_float(c, "spread", &ramp->spread);
    ley_end(c);
}

static void layout(ley_codec *c, void *record)
{
    ley_particle_emitter *emitter = record;
    ley_u32(c, "unused", &(uint32_t){0});
    ley_u32(c, "emitter_type", &emitter->emitter_type);
    ley_u32(c, "particle_type", &emitter->particle_type);
    ley_hex32(c, "software_gfxobj", &emitter->software_gfxobj);
    ley_dat_reference(c, "gfxobj", &emitter->gfxobj);
    ley_dat_double(c, "birth_interval", &emitter->birth_interval);
    ley_i32(c, "max_particles", &emitter->max_particles);
    ley_i32(c, "initial_particles", &emitter->initial_particles);
    ley_i32(c, "total_particles", &emitter->total_particles);
    ley_dat_double(c, "total_seconds", &emitter->total_seconds);
    ley_dat_double(c, "lifespan", &emitter->lifespan);
    ley_dat_double(c, "lifespan_spread", &emitter->lifespan_spread);
    vector_layout(c, "offset", &emitter->offset);
    vector_layout(c, "a", &emitter->a);
    vector_layout(c, "b", &emitter->b);
    vector_layout(c, "c", &emitter->c);
    ramp_layout(c, "scale", &emitter->scale);
    ramp_layout(c, "translucency", &emitter->translucency);
    ley_dat_bool(c, "follows_parent", &emitter->follows_parent);
}

const ley_record_type ley_particle_emitter_type = {"ParticleEmitter", sizeof(ley_particle_emitter),
                                                   layout};
