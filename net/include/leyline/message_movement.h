/* Where objects are and how they move. A stamp is a 16-bit counter that wraps, by which a receiver
 * tells news from what is stale. Styles and commands from the server are the wire's 16-bit numbers.
 */
#pragma once

#include <leyline/codec.h>

/* clang-format off */
#define LEY_MOVEMENT_MESSAGES(X) \
    X(POSITION,            CLIENT, 0xF748,             WORLD,  "UpdatePosition",     position) \
    X(MOTION,              CLIENT, 0xF74C,             WORLD,  "Motion",             motion) \
    X(VECTOR,              CLIENT, 0xF74E,             WORLD,  "VectorUpdate",       vector) \
    X(TELEPORT,            CLIENT, 0xF751,             WORLD,  "PlayerTeleport",     teleport_stamp) \
    X(MOVE_TO_STATE,       SERVER, LEY_ACTION(0xF61C), ACTION, "MoveToState",        move_to_state) \
    X(AUTONOMOUS_POSITION, SERVER, LEY_ACTION(0xF753), ACTION, "AutonomousPosition", report) \
    X(STAFF_TELEPORT,      SERVER, LEY_ACTION(0x00D6), ACTION, "AdvocateTeleport",   staff_teleport) \
    X(JUMP,                SERVER, LEY_ACTION(0xF61B), ACTION, "Jump",               jump)
/* clang-format on */

enum {
    LEY_POSITION_VELOCITY = 0x01,
    LEY_POSITION_PLACEMENT = 0x02,
    LEY_POSITION_GROUNDED = 0x04,
    /* This part of the rotation is 0, and is not sent. */
    LEY_POSITION_NO_W = 0x08,
    LEY_POSITION_NO_X = 0x10,
    LEY_POSITION_NO_Y = 0x20,
    LEY_POSITION_NO_Z = 0x40,
};

typedef struct {
    uint32_t guid;
    uint32_t flags; /* LEY_POSITION_... */
    ley_position position;
    vec3s velocity;
    uint32_t placement;
    uint16_t instance_stamp, position_stamp, teleport_stamp, force_stamp;
} ley_msg_position;

typedef struct {
    uint32_t guid;
    vec3s velocity, omega;
    uint16_t instance_stamp, vector_stamp;
} ley_msg_vector;

#define LEY_WIRE_ACTION_AUTONOMOUS 0x8000

/* A motion that plays once, such as a wave. */
typedef struct {
    uint16_t command;
    uint16_t stamp; /* 15 bits, and LEY_WIRE_ACTION_AUTONOMOUS */
    float speed;
} ley_wire_action;

enum {
    LEY_WIRE_STYLE = 0x01,
    LEY_WIRE_FORWARD = 0x02,
    LEY_WIRE_FORWARD_SPEED = 0x04,
    LEY_WIRE_SIDESTEP = 0x08,
    LEY_WIRE_SIDESTEP_SPEED = 0x10,
    LEY_WIRE_TURN = 0x20,
    LEY_WIRE_TURN_SPEED = 0x40,
};

/* The interpreted state. What is not sent is 0 here, but means NonCombat, Ready or a speed of 1. */
typedef struct {
    uint32_t flags; /* LEY_WIRE_STYLE and so on, without the count of actions */
    uint16_t style, forward, sidestep, turn;
    float forward_speed, sidestep_speed, turn_speed;
    uint32_t action_count;
    ley_wire_action *actions;
} ley_wire_state;

typedef enum {
    LEY_WIRE_INTERPRETED = 0,
    LEY_WIRE_MOVE_TO_OBJECT = 6,
    LEY_WIRE_MOVE_TO_POSITION = 7,
    LEY_WIRE_TURN_TO_OBJECT = 8,
    LEY_WIRE_TURN_TO_HEADING = 9,
} ley_wire_movement_type;

enum { LEY_WIRE_STICKY = 0x01, LEY_WIRE_LONG_JUMP = 0x02 };

/* A turn has only `flags`, `speed` and `heading`. */
typedef struct {
    uint32_t flags; /* retail's movement parameters, which physics names */
    float distance, min_distance, fail_distance, speed, run_threshold, heading;
} ley_wire_move_params;

typedef struct {
    uint8_t type;    /* a ley_wire_movement_type */
    uint8_t options; /* LEY_WIRE_STICKY, LEY_WIRE_LONG_JUMP */
    uint16_t style;
    ley_wire_state state;        /* INTERPRETED */
    uint32_t target;             /* MOVE_TO_OBJECT, TURN_TO_OBJECT, and INTERPRETED if sticky */
    uint32_t to_cell;            /* both moves */
    vec3s to_origin;             /* both moves */
    float run_rate;              /* both moves */
    float target_heading;        /* TURN_TO_OBJECT: where to face if the target is unknown */
    ley_wire_move_params params; /* moves and turns */
} ley_wire_movement;

typedef struct {
    uint32_t guid;
    uint16_t instance_stamp, movement_stamp, control_stamp;
    uint8_t autonomous; /* 1 if the object's own client began it */
    ley_wire_movement movement;
} ley_msg_motion;

enum { LEY_REPORT_ON_GROUND = 0x01, LEY_REPORT_LONG_JUMP = 0x02 };

/* The client's word on where it is, with the latest stamps that it has had from the server. */
typedef struct {
    ley_position position;
    uint16_t instance_stamp, control_stamp, teleport_stamp, force_stamp;
    uint8_t contact; /* LEY_REPORT_...; a jump does not send it */
} ley_msg_report;

enum {
    LEY_KEYS_HOLD = 0x001,
    LEY_KEYS_STYLE = 0x002,
    LEY_KEYS_FORWARD = 0x004,
    LEY_KEYS_FORWARD_HOLD = 0x008,
    LEY_KEYS_FORWARD_SPEED = 0x010,
    LEY_KEYS_SIDESTEP = 0x020,
    LEY_KEYS_SIDESTEP_HOLD = 0x040,
    LEY_KEYS_SIDESTEP_SPEED = 0x080,
    LEY_KEYS_TURN = 0x100,
    LEY_KEYS_TURN_HOLD = 0x200,
    LEY_KEYS_TURN_SPEED = 0x400,
};

typedef struct {
    uint32_t command; /* all 32 bits */
    uint32_t hold;    /* 1 walk, 2 run */
    float speed;
} ley_wire_axis;

/* The raw state: which keys are held. Retail leaves out whatever has its default value. */
typedef struct {
    uint32_t flags; /* LEY_KEYS_..., without the count of actions */
    uint32_t hold, style;
    ley_wire_axis forward, sidestep, turn;
    uint32_t action_count;
    ley_wire_action *actions;
} ley_wire_keys;

typedef struct {
    ley_wire_keys keys;
    ley_msg_report report;
} ley_msg_move_to_state;

typedef struct {
    float extent;   /* how far the jump was charged, 0 to 1 */
    vec3s velocity; /* in the jumper's own frame */
    ley_msg_report report;
} ley_msg_jump;

/* Sent by clicking on the map. ACE obeys only staff, and moves only the sender. */
typedef struct {
    ley_text name;
    ley_position position;
} ley_msg_staff_teleport;
