/* What a body is asked to do: commands, the two forms of movement state, and move-to orders. */
#pragma once

#include <leyline/assets.h>
#include <leyline/position.h>

/* A command's high byte is its class and its low word its number. These are the ones that the
 * rules name; a motion table may hold any other. */
#define LEY_CLASS_STYLE 0x80000000u
#define LEY_CLASS_ACTION 0x10000000u /* plays once */
#define LEY_MOTION_READY 0x41000003u
#define LEY_MOTION_WALK_FORWARD 0x45000005u
#define LEY_MOTION_WALK_BACKWARDS 0x45000006u
#define LEY_MOTION_RUN_FORWARD 0x44000007u
#define LEY_MOTION_ON 0x4000000Bu
#define LEY_MOTION_OFF 0x4000000Cu
#define LEY_MOTION_TURN_RIGHT 0x6500000Du
#define LEY_MOTION_TURN_LEFT 0x6500000Eu
#define LEY_MOTION_SIDESTEP_RIGHT 0x6500000Fu
#define LEY_MOTION_SIDESTEP_LEFT 0x65000010u
#define LEY_MOTION_DEAD 0x40000011u
#define LEY_MOTION_FALLING 0x40000015u
#define LEY_STYLE_HAND_COMBAT 0x8000003Cu
#define LEY_STYLE_NON_COMBAT 0x8000003Du
#define LEY_STYLE_DUAL_WIELD 0x80000046u
#define LEY_STYLE_MAGIC 0x80000049u

/* The whole command for a 16-bit number from the wire, by ACE's numbering. 0 if there is none. */
uint32_t ley_motion_expand(uint16_t number);

/* Decodes every animation that a table names, so that playing it neither waits nor allocates. Any
 * thread may call it. */
void ley_motion_preload(ley_assets *assets, const ley_motion_table *table);

/* What the keys say. All zero is standing still, not holding Run. */
typedef struct {
    bool run;
    uint32_t style;    /* 0: unchanged */
    uint32_t forward;  /* 0, WALK_FORWARD, WALK_BACKWARDS, or a pose to hold */
    uint32_t sidestep; /* 0, SIDESTEP_RIGHT or SIDESTEP_LEFT */
    uint32_t turn;     /* 0, TURN_RIGHT or TURN_LEFT */
} ley_steering;

typedef struct {
    uint32_t command; /* 0: none */
    float speed;      /* multiplies the animation's rate; negative plays it backwards */
} ley_motion;

enum { LEY_MAX_ACTIONS = 6 };

/* A motion that plays once, such as a wave. */
typedef struct {
    ley_motion motion;
    uint16_t stamp; /* 15 bits */
    bool autonomous;
} ley_action;

/* The normalised state that drives a motion table. Backwards and left are negative speeds. */
typedef struct {
    uint32_t style; /* 0: NonCombat */
    ley_motion forward, sidestep, turn;
    ley_action actions[LEY_MAX_ACTIONS];
    size_t action_count;
} ley_gait;

/* The state that a server relays for someone steering so. */
ley_gait ley_gait_of(ley_steering steering, float run_rate);

/* The bits of a move's flags that bear on it. */
enum {
    LEY_MOVE_CAN_WALK = 0x1,
    LEY_MOVE_CAN_RUN = 0x2,
    LEY_MOVE_CAN_CHARGE = 0x10, /* run all the way */
    LEY_MOVE_FINAL_HEADING = 0x40,
    LEY_MOVE_STICKY = 0x80,
    LEY_MOVE_AWAY = 0x100,
    LEY_MOVE_TOWARD = 0x200,
    LEY_MOVE_BETWEEN_SURFACES = 0x400, /* measure from cylinder to cylinder */
};

typedef struct {
    uint32_t flags;                         /* as on the wire */
    float stop_distance, minimum_distance;  /* metres */
    float fail_distance, walk_run_distance; /* metres */
    float speed;
    float heading; /* degrees */
} ley_move_rules;

/* Retail's: walk or run to within 0.6 m. */
ley_move_rules ley_move_defaults(void);

typedef enum {
    LEY_ORDER_GAIT,
    LEY_ORDER_MOVE_TO_OBJECT,
    LEY_ORDER_MOVE_TO_POSITION,
    LEY_ORDER_TURN_TO_OBJECT,
    LEY_ORDER_TURN_TO_HEADING,
} ley_order_kind;

/* One movement message. */
typedef struct {
    ley_order_kind kind;
    uint32_t style; /* 0: unchanged */
    /* LEY_ORDER_GAIT */
    ley_gait gait;
    uint32_t stick_to; /* a guid, or 0 */
    bool standing_long_jump;
    /* The others. `destination` and `target_heading` serve when `target` is unknown. */
    uint32_t target;
    ley_position destination;
    float target_heading;
    ley_move_rules rules;
    float run_rate;
} ley_order;

/* What decides how fast a character runs and how high it jumps. */
typedef struct {
    uint32_t run_skill, jump_skill, strength, burden, stamina;
    uint32_t carry_augmentations;
} ley_fitness;

/* The burden that can be carried at no cost. */
float ley_carrying_capacity(ley_fitness fitness);
/* The share of a skill that the burden leaves: 0 to 1. */
float ley_vigour(ley_fitness fitness);
/* 1 is 4 m/s. */
float ley_run_rate(ley_fitness fitness);
