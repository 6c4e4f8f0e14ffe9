/* A hook stores no length, so one of an unknown type ends the record. */
#include "layout.h"

/* The types whose body starts with a 32-bit part number. */
static bool starts_with_part(uint32_t type)
{
    return type == LEY_HOOK_ATTACK || type == LEY_HOOK_TRANSPARENT_PART ||
           type == LEY_HOOK_LUMINOUS_PART || type == LEY_HOOK_DIFFUSE_PART ||
           type == LEY_HOOK_DEFAULT_SCRIPT_PART || type == LEY_HOOK_TEXTURE_VELOCITY_PART;
}

static void replace_part_layout(ley_codec *c, ley_hook *hook)
{
    uint32_t part = (uint32_t)hook->part;
    ley_dat_u8(c, "part", &part);
    if (ley_reading(c))
        hook->part = (int32_t)part;
    ley_dat_packed_reference(c, "gfxobj", &hook->gfxobj, LEY_ID_GFXOBJ);
}

static void body_layout(ley_codec *c, ley_hook *hook)
{
    switch (hook->type) {
    case LEY_HOOK_NOTHING:
    case LEY_HOOK_ANIMATION_DONE:
    case LEY_HOOK_DEFAULT_SCRIPT:
    case LEY_HOOK_DEFAULT_SCRIPT_PART:
        break;
    case LEY_HOOK_SOUND:
        ley_dat_reference(c, "wave", &hook->wave);
        break;
    case LEY_HOOK_SOUND_TABLE:
        ley_u32(c, "sound_type", &hook->sound_type);
        break;
    case LEY_HOOK_ATTACK:
        ley_dat_float(c, "left_x", &hook->attack.left_x);
        ley_dat_float(c, "left_y", &hook->attack.left_y);
        ley_dat_float(c, "right_x", &hook->attack.right_x);
        ley_dat_float(c, "right_y", &hook->attack.right_y);
        ley_dat_float(c, "radius", &hook->attack.radius);
        ley_dat_float(c, "height", &hook->attack.height);
        break;
    case LEY_HOOK_REPLACE_PART:
        replace_part_layout(c, hook);
        break;
    case LEY_HOOK_ETHEREAL:
    case LEY_HOOK_NO_DRAW:
    case LEY_HOOK_SET_LIGHT:
        ley_dat_bool(c, "on", &hook->on);
        break;
    case LEY_HOOK_TRANSPARENT:
    case LEY_HOOK_TRANSPARENT_PART:
    case LEY_HOOK_LUMINOUS:
    case LEY_HOOK_LUMINOUS_PART:
    case LEY_HOOK_DIFFUSE:
    case LEY_HOOK_DIFFUSE_PART:
        ley_dat_float(c, "start", &hook->fade.start);
        /* fall through */
    case LEY_HOOK_SCALE:
        ley_dat_float(c, "end", &hook->fade.end);
        ley_dat_float(c, "seconds", &hook->fade.seconds);
        break;
    case LEY_HOOK_CREATE_PARTICLE:
    case LEY_HOOK_CREATE_BLOCKING_PARTICLE:
        ley_dat_reference(c, "emitter", &hook->particle.emitter);
        ley_i32(c, "part", &hook->part);
        ley_dat_frame(c, &hook->particle.offset);
        /* fall through */
    case LEY_HOOK_DESTROY_PARTICLE:
    case LEY_HOOK_STOP_PARTICLE:
        ley_u32(c, "handle", &hook->particle.handle);
        break;
    case LEY_HOOK_CALL_SCRIPT:
        ley_dat_reference(c, "script", &hook->call.script);
        ley_dat_float(c, "pause", &hook->call.pause);
        break;
    case LEY_HOOK_SOUND_TWEAKED:
        ley_dat_reference(c, "wave", &hook->tweaked.wave);
        ley_dat_float(c, "probability", &hook->tweaked.probability);
        ley_dat_float(c, "priority", &hook->tweaked.priority);
        ley_dat_float(c, "volume", &hook->tweaked.volume);
        break;
    case LEY_HOOK_SET_OMEGA:
        ley_dat_vec3(c, "omega", &hook->omega);
        break;
    case LEY_HOOK_TEXTURE_VELOCITY:
    case LEY_HOOK_TEXTURE_VELOCITY_PART:
        ley_dat_float(c, "u", &hook->scroll.u);
        ley_dat_float(c, "v", &hook->scroll.v);
        break;
    default:
        ley_codec_fail(c, "type", "a hook is of no known type");
    }
}

void ley_dat_hook(ley_codec *c, ley_hook *hook)
{
    ley_u32(c, "type", &hook->type);
    ley_i32(c, "direction", &hook->direction);
    if (starts_with_part(hook->type))
        ley_i32(c, "part", &hook->part);
    body_layout(c, hook);
    ley_align(c);
}
