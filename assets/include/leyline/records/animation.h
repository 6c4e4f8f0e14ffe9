/* Animations, the events in them, and the tables that choose them. See records.h for what holds
 * for all records. */
#pragma once

#include <leyline/position.h>

/* Each comment names the members of ley_hook that the type uses. */
enum {
    LEY_HOOK_NOTHING,
    LEY_HOOK_SOUND,                    /* wave */
    LEY_HOOK_SOUND_TABLE,              /* sound_type */
    LEY_HOOK_ATTACK,                   /* part, attack */
    LEY_HOOK_ANIMATION_DONE,           /* none */
    LEY_HOOK_REPLACE_PART,             /* part, gfxobj; retail never acts on it */
    LEY_HOOK_ETHEREAL,                 /* on */
    LEY_HOOK_TRANSPARENT_PART,         /* part, fade */
    LEY_HOOK_LUMINOUS,                 /* fade */
    LEY_HOOK_LUMINOUS_PART,            /* part, fade */
    LEY_HOOK_DIFFUSE,                  /* fade */
    LEY_HOOK_DIFFUSE_PART,             /* part, fade */
    LEY_HOOK_SCALE,                    /* fade.end, fade.seconds */
    LEY_HOOK_CREATE_PARTICLE,          /* part, particle */
    LEY_HOOK_DESTROY_PARTICLE,         /* particle.handle */
    LEY_HOOK_STOP_PARTICLE,            /* particle.handle */
    LEY_HOOK_NO_DRAW,                  /* on */
    LEY_HOOK_DEFAULT_SCRIPT,           /* none */
    LEY_HOOK_DEFAULT_SCRIPT_PART,      /* part */
    LEY_HOOK_CALL_SCRIPT,              /* call */
    LEY_HOOK_TRANSPARENT,              /* fade */
    LEY_HOOK_SOUND_TWEAKED,            /* tweaked */
    LEY_HOOK_SET_OMEGA,                /* omega */
    LEY_HOOK_TEXTURE_VELOCITY,         /* scroll */
    LEY_HOOK_TEXTURE_VELOCITY_PART,    /* part, scroll */
    LEY_HOOK_SET_LIGHT,                /* on */
    LEY_HOOK_CREATE_BLOCKING_PARTICLE, /* part, particle */
};

enum { LEY_HOOK_BACKWARD = -1, LEY_HOOK_EITHER_WAY = 0, LEY_HOOK_FORWARD = 1 };

/* Something that happens when an animation passes a frame. */
typedef struct {
    uint32_t type;
    int32_t direction; /* of play in which it fires */
    int32_t part;      /* -1 is the object itself; not checked */
    union {
        bool on;
        uint32_t wave, sound_type, gfxobj;
        vec3s omega; /* radians a second */
        struct {
            float left_x, left_y, right_x, right_y, radius, height;
        } attack;
        struct {
            float start, end, seconds;
        } fade;
        struct {
            uint32_t emitter;
            ley_frame offset;
            uint32_t handle; /* by which later hooks name it */
        } particle;
        struct {
            uint32_t script;
            float pause;
        } call;
        struct {
            uint32_t wave;
            float probability, priority, volume;
        } tweaked;
        struct {
            float u, v;
        } scroll;
    };
} ley_hook;

typedef struct {
    ley_frame *parts; /* in the object's space; the owner says how many */
    ley_hook *hooks;
    uint32_t hook_count;
} ley_animation_frame;

typedef struct {
    uint32_t id;
    uint32_t part_count;  /* need not match a Setup's: it moves those that both have */
    uint32_t frame_count; /* at least 1 */
    ley_animation_frame *frames;
    ley_frame *root_motion; /* per frame, how far the object moves in it; or NULL */
} ley_animation;

/* A stretch of an animation. The frames are not checked, and retail's can lie past the end. */
typedef struct {
    uint32_t animation;
    int32_t low_frame, high_frame; /* a high frame of -1 is the last */
    float frame_rate;              /* frames a second; negative plays backward */
} ley_motion_clip;

enum {
    LEY_MOTION_CLEARS_MODIFIERS = 1,
    LEY_MOTION_NEEDS_DEFAULT_STATE = 2, /* allowed only from the style's default motion */
};

typedef struct {
    uint32_t key;
    ley_motion_clip *clips;
    uint32_t clip_count; /* up to 255 */
    uint8_t flags;
    vec3s velocity, omega; /* in the object's space; omega in radians a second */
} ley_motion_data;

/* The ways out of one style and motion. */
typedef struct {
    uint32_t key;
    ley_motion_data *targets; /* keyed by the whole command, or style, that they lead to */
    uint32_t target_count;
} ley_motion_links;

typedef struct {
    uint32_t style, motion;
} ley_style_default;

/* Cycles, modifiers and links are keyed by ley_motion_key. */
typedef struct {
    uint32_t id;
    uint32_t default_style;
    ley_style_default *style_defaults;
    uint32_t style_default_count;
    ley_motion_data *cycles;
    uint32_t cycle_count;
    ley_motion_data *modifiers;
    uint32_t modifier_count;
    ley_motion_links *links;
    uint32_t link_count;
} ley_motion_table;

static inline uint32_t ley_motion_key(uint32_t style, uint32_t motion)
{
    return style << 16 | (motion & 0xFFFFFF);
}

/* Exact look-ups, with no falling back: 0 or NULL if the table has no such entry. */
uint32_t ley_motion_table_default(const ley_motion_table *table, uint32_t style);
const ley_motion_data *ley_motion_table_cycle(const ley_motion_table *table, uint32_t key);
const ley_motion_data *ley_motion_table_modifier(const ley_motion_table *table, uint32_t key);
const ley_motion_data *ley_motion_table_link(const ley_motion_table *table, uint32_t from_key,
                                             uint32_t to_command);
