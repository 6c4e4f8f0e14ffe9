#include "layouts.h"

/* How many low bits of a state's first word are flags. The rest count its actions. */
enum { STATE_FLAG_BITS = 7, KEYS_FLAG_BITS = 11 };

static inline void rotation_part_layout(ley_codec *c, bool is_left_out, float *part)
{
    if (is_left_out)
        LEY_SHOW(c, LEY_FIELD_REAL, "quat_wxyz", sizeof *part, .real = 0);
    else
        ley_f32(c, "quat_wxyz", part);
}

static void sparse_rotation_layout(ley_codec *c, uint32_t flags, versors *rotation)
{
    ley_begin_list(c, "quat_wxyz");
    rotation_part_layout(c, flags & LEY_POSITION_NO_W, &rotation->w);
    rotation_part_layout(c, flags & LEY_POSITION_NO_X, &rotation->x);
    rotation_part_layout(c, flags & LEY_POSITION_NO_Y, &rotation->y);
    rotation_part_layout(c, flags & LEY_POSITION_NO_Z, &rotation->z);
    ley_end(c);
}

void ley_msg_position_layout(ley_codec *c, ley_msg_position *m)
{
    ley_hex32(c, "guid", &m->guid);
    ley_hex32(c, "flags", &m->flags);
    ley_hex32(c, "cell", &m->position.cell);
    ley_vec3(c, "xyz", &m->position.frame.origin);
    sparse_rotation_layout(c, m->flags, &m->position.frame.rotation);
    if (m->flags & LEY_POSITION_VELOCITY)
        ley_vec3(c, "velocity", &m->velocity);
    if (m->flags & LEY_POSITION_PLACEMENT)
        ley_u32(c, "placement", &m->placement);
    ley_u16(c, "instance_stamp", &m->instance_stamp);
    ley_u16(c, "position_stamp", &m->position_stamp);
    ley_u16(c, "teleport_stamp", &m->teleport_stamp);
    ley_u16(c, "force_stamp", &m->force_stamp);
}

void ley_position_body(ley_codec *c, ley_message *message)
{
    ley_msg_position_layout(c, &message->position);
}

void ley_vector_body(ley_codec *c, ley_message *message)
{
    ley_msg_vector *m = &message->vector;
    ley_hex32(c, "guid", &m->guid);
    ley_vec3(c, "velocity", &m->velocity);
    ley_vec3(c, "omega", &m->omega);
    ley_u16(c, "instance_stamp", &m->instance_stamp);
    ley_u16(c, "vector_stamp", &m->vector_stamp);
}

void ley_teleport_stamp_body(ley_codec *c, ley_message *message)
{
    ley_u16(c, "teleport_stamp", &message->teleport_stamp);
    ley_align(c);
}

static inline void flags_and_count_layout(ley_codec *c, const char *name, int flag_bits,
                                          uint32_t *flags, uint32_t *count)
{
    uint32_t word = *flags | *count << flag_bits;
    ley_hex32(c, NULL, &word);
    *flags = word & ((1u << flag_bits) - 1);
    *count = word >> flag_bits;
    LEY_SHOW(c, LEY_FIELD_HEX, name, sizeof word, .bits = *flags);
}

static void action_layout(ley_codec *c, ley_wire_action *action)
{
    ley_u16(c, "command", &action->command);
    ley_u16(c, "stamp", &action->stamp);
    ley_f32(c, "speed", &action->speed);
}

static void state_layout(ley_codec *c, ley_wire_state *state)
{
    flags_and_count_layout(c, "state_flags", STATE_FLAG_BITS, &state->flags, &state->action_count);
    if (state->flags & LEY_WIRE_STYLE)
        ley_u16(c, "state_style", &state->style);
    if (state->flags & LEY_WIRE_FORWARD)
        ley_u16(c, "forward", &state->forward);
    if (state->flags & LEY_WIRE_SIDESTEP)
        ley_u16(c, "sidestep", &state->sidestep);
    if (state->flags & LEY_WIRE_TURN)
        ley_u16(c, "turn", &state->turn);
    if (state->flags & LEY_WIRE_FORWARD_SPEED)
        ley_f32(c, "forward_speed", &state->forward_speed);
    if (state->flags & LEY_WIRE_SIDESTEP_SPEED)
        ley_f32(c, "sidestep_speed", &state->sidestep_speed);
    if (state->flags & LEY_WIRE_TURN_SPEED)
        ley_f32(c, "turn_speed", &state->turn_speed);
    LEY_LIST(c, "actions", state->actions, state->action_count, action_layout);
    ley_align(c);
}

static void move_layout(ley_codec *c, ley_wire_movement *movement)
{
    ley_wire_move_params *params = &movement->params;
    ley_hex32(c, "to_cell", &movement->to_cell);
    ley_vec3(c, "to_xyz", &movement->to_origin);
    ley_hex32(c, "param_flags", &params->flags);
    ley_f32(c, "distance", &params->distance);
    ley_f32(c, "min_distance", &params->min_distance);
    ley_f32(c, "fail_distance", &params->fail_distance);
    ley_f32(c, "speed", &params->speed);
    ley_f32(c, "run_threshold", &params->run_threshold);
    ley_f32(c, "heading", &params->heading);
    ley_f32(c, "run_rate", &movement->run_rate);
}

static void turn_layout(ley_codec *c, ley_wire_move_params *params)
{
    ley_hex32(c, "param_flags", &params->flags);
    ley_f32(c, "speed", &params->speed);
    ley_f32(c, "heading", &params->heading);
}

void ley_wire_movement_layout(ley_codec *c, ley_wire_movement *movement)
{
    ley_u8(c, "type", &movement->type);
    ley_u8(c, "options", &movement->options);
    ley_u16(c, "style", &movement->style);
    switch (movement->type) {
    case LEY_WIRE_INTERPRETED:
        state_layout(c, &movement->state);
        if (movement->options & LEY_WIRE_STICKY)
            ley_hex32(c, "target", &movement->target);
        break;
    case LEY_WIRE_MOVE_TO_OBJECT:
        ley_hex32(c, "target", &movement->target);
        move_layout(c, movement);
        break;
    case LEY_WIRE_MOVE_TO_POSITION:
        move_layout(c, movement);
        break;
    case LEY_WIRE_TURN_TO_OBJECT:
        ley_hex32(c, "target", &movement->target);
        ley_f32(c, "target_heading", &movement->target_heading);
        turn_layout(c, &movement->params);
        break;
    case LEY_WIRE_TURN_TO_HEADING:
        turn_layout(c, &movement->params);
        break;
    default:
        ley_codec_fail(c, "type", "there is no such type of movement");
    }
}

void ley_stamped_movement_layout(ley_codec *c, ley_msg_motion *m)
{
    ley_u16(c, "movement_stamp", &m->movement_stamp);
    ley_u16(c, "control_stamp", &m->control_stamp);
    ley_u8(c, "autonomous", &m->autonomous);
    ley_align(c);
    ley_wire_movement_layout(c, &m->movement);
}

void ley_motion_body(ley_codec *c, ley_message *message)
{
    ley_hex32(c, "guid", &message->motion.guid);
    ley_u16(c, "instance_stamp", &message->motion.instance_stamp);
    ley_stamped_movement_layout(c, &message->motion);
}

static void stamped_position_layout(ley_codec *c, ley_msg_report *report)
{
    ley_position_layout(c, &report->position);
    ley_u16(c, "instance_stamp", &report->instance_stamp);
    ley_u16(c, "control_stamp", &report->control_stamp);
    ley_u16(c, "teleport_stamp", &report->teleport_stamp);
    ley_u16(c, "force_stamp", &report->force_stamp);
}

static void report_layout(ley_codec *c, ley_msg_report *report)
{
    stamped_position_layout(c, report);
    ley_u8(c, "contact", &report->contact);
    ley_align(c);
}

void ley_report_body(ley_codec *c, ley_message *message)
{
    report_layout(c, &message->report);
}

/* An axis has three flags side by side, the lowest being `command_flag`. */
static inline void axis_layout(ley_codec *c, const char *name, ley_wire_axis *axis, uint32_t flags,
                               uint32_t command_flag)
{
    ley_begin_group(c, name);
    if (flags & command_flag)
        ley_hex32(c, "command", &axis->command);
    if (flags & command_flag << 1)
        ley_u32(c, "hold", &axis->hold);
    if (flags & command_flag << 2)
        ley_f32(c, "speed", &axis->speed);
    ley_end(c);
}

void ley_move_to_state_body(ley_codec *c, ley_message *message)
{
    ley_wire_keys *keys = &message->move_to_state.keys;
    flags_and_count_layout(c, "raw_flags", KEYS_FLAG_BITS, &keys->flags, &keys->action_count);
    if (keys->flags & LEY_KEYS_HOLD)
        ley_u32(c, "hold", &keys->hold);
    if (keys->flags & LEY_KEYS_STYLE)
        ley_hex32(c, "style", &keys->style);
    axis_layout(c, "forward", &keys->forward, keys->flags, LEY_KEYS_FORWARD);
    axis_layout(c, "sidestep", &keys->sidestep, keys->flags, LEY_KEYS_SIDESTEP);
    axis_layout(c, "turn", &keys->turn, keys->flags, LEY_KEYS_TURN);
    LEY_LIST(c, "actions", keys->actions, keys->action_count, action_layout);
    report_layout(c, &message->move_to_state.report);
}

void ley_jump_body(ley_codec *c, ley_message *message)
{
    ley_f32(c, "extent", &message->jump.extent);
    ley_vec3(c, "velocity", &message->jump.velocity);
    stamped_position_layout(c, &message->jump.report);
}

void ley_staff_teleport_body(ley_codec *c, ley_message *message)
{
    ley_client_string(c, "who", &message->staff_teleport.name);
    ley_position_layout(c, &message->staff_teleport.position);
}
