#include "layout.h"

static void step_layout(ley_codec *c, ley_timed_hook *step)
{
    ley_dat_double(c, "start", &step->start);
    ley_dat_hook(c, &step->hook);
}

static void layout(ley_codec *c, void *record)
{
    ley_physics_script *script = record;
    DAT_LIST(c, ley_dat_count, "steps", script->steps, script->step_count, step_layout);
}

const ley_record_type ley_physics_script_type = {"PhysicsScript", sizeof(ley_physics_script),
                                                 layout};
