/* Real messages against the values that other people's decoders read from them. */
#include "real.h"
#include "support.h"
#include "tsv.h"

#include <string.h>

#define TAKE ley_tsv_take

static void take_vec3(tsv *t, const char *column, vec3s *v)
{
    TAKE(t, column, "fff", &v->x, &v->y, &v->z);
}

static void take_position(tsv *t, ley_position *position)
{
    versors *q = &position->frame.rotation;
    TAKE(t, "cell", "x", &position->cell);
    take_vec3(t, "xyz", &position->frame.origin);
    TAKE(t, "quat_wxyz", "ffff", &q->w, &q->x, &q->y, &q->z);
}

static void take_text(tsv *t, const char *column, ley_text text)
{
    static ley_arena arena;
    assert_string_equal(ley_text_to_utf8(text, &arena), ley_tsv_text(t, column));
    ley_arena_reset(&arena);
}

/* A column of one value, which is there only if `flag` is set. */
typedef struct {
    uint32_t flag;
    const char *column, *type;
    void *value;
} optional;

static void take_optionals(tsv *t, uint32_t flags, const optional *fields, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (flags & fields[i].flag)
            TAKE(t, fields[i].column, fields[i].type, fields[i].value);
}

static void take_appearance(tsv *t, ley_wire_appearance *a)
{
    TAKE(t, "palette", "x", &a->palette); /* tabled as 0 when it was not sent */
    TAKE(t, "n_subpalettes", "b", &a->subpalette_count);
    TAKE(t, "n_textures", "b", &a->texture_count);
    TAKE(t, "n_parts", "b", &a->part_count);
    if (!ley_tsv_has(t, "parts"))
        return;
    for (ley_wire_subpalette *s = a->subpalettes; s < a->subpalettes + a->subpalette_count; s++)
        TAKE(t, "subpalettes", "xbb", &s->palette, &s->offset, &s->length);
    for (ley_wire_texture_change *x = a->textures; x < a->textures + a->texture_count; x++)
        TAKE(t, "textures", "bxx", &x->part, &x->old_texture, &x->new_texture);
    for (ley_wire_part_change *p = a->parts; p < a->parts + a->part_count; p++)
        TAKE(t, "parts", "bx", &p->part, &p->model);
}

static void take_physics(tsv *t, ley_wire_physics *p)
{
    ley_wire_stamps *s = &p->stamps;
    TAKE(t, "physics_flags", "x", &p->flags);
    TAKE(t, "state", "x", &p->state);
    TAKE(t, "stamps", "hhhhhhhhh", &s->position, &s->movement, &s->state, &s->vector, &s->teleport,
         &s->control, &s->force, &s->appearance, &s->instance);
    if (p->flags & LEY_HAS_MOVEMENT && !p->movement_is_empty) {
        TAKE(t, "move_type", "b", &p->movement.type);
        TAKE(t, "move_style", "h", &p->movement.style);
        if (p->movement.state.flags & LEY_WIRE_FORWARD)
            TAKE(t, "move_forward", "h", &p->movement.state.forward);
    }
    if (p->flags & LEY_HAS_POSITION)
        take_position(t, &p->position);
    for (size_t i = 0; i < p->child_count; i++)
        TAKE(t, "children", "xu", &p->children[i].guid, &p->children[i].location);
    if (p->flags & LEY_HAS_VELOCITY)
        take_vec3(t, "velocity", &p->velocity);
    if (p->flags & LEY_HAS_ACCELERATION)
        take_vec3(t, "acceleration", &p->acceleration);
    if (p->flags & LEY_HAS_OMEGA)
        take_vec3(t, "omega", &p->omega);
    const optional fields[] = {
        {LEY_HAS_PLACEMENT, "placement", "u", &p->placement},
        {LEY_HAS_MOTION_TABLE, "motion_table", "x", &p->motion_table},
        {LEY_HAS_SOUND_TABLE, "sound_table", "x", &p->sound_table},
        {LEY_HAS_SCRIPT_TABLE, "script_table", "x", &p->script_table},
        {LEY_HAS_SETUP, "setup", "x", &p->setup},
        {LEY_HAS_PARENT, "parent", "x", &p->parent.guid},
        {LEY_HAS_PARENT, "parent_location", "u", &p->parent.location},
        {LEY_HAS_SCALE, "scale", "f", &p->scale},
        {LEY_HAS_FRICTION, "friction", "f", &p->friction},
        {LEY_HAS_ELASTICITY, "elasticity", "f", &p->elasticity},
        {LEY_HAS_TRANSLUCENCY, "translucency", "f", &p->translucency},
        {LEY_HAS_DEFAULT_SCRIPT, "default_script", "u", &p->default_script},
        {LEY_HAS_SCRIPT_INTENSITY, "script_intensity", "f", &p->script_intensity},
    };
    take_optionals(t, p->flags, fields, LEY_COUNT(fields));
}

static void take_weenie(tsv *t, ley_wire_weenie *w)
{
    take_text(t, "name", w->name);
    take_text(t, "plural", w->plural);
    TAKE(t, "wcid", "u", &w->class_id);
    TAKE(t, "icon", "x", &w->icon);
    TAKE(t, "item_type", "x", &w->item_type);
    TAKE(t, "desc_flags", "x", &w->description);
    TAKE(t, "weenie_flags", "x", &w->flags);
    if (w->description & LEY_DESC_HAS_FLAGS2)
        TAKE(t, "weenie_flags2", "x", &w->flags2);
    const optional fields[] = {
        {LEY_WEENIE_ITEM_CAPACITY, "item_cap", "b", &w->item_capacity},
        {LEY_WEENIE_CONTAINER_CAPACITY, "container_cap", "b", &w->container_capacity},
        {LEY_WEENIE_AMMO, "ammo", "h", &w->ammo},
        {LEY_WEENIE_VALUE, "value", "u", &w->value},
        {LEY_WEENIE_USABLE, "usable", "x", &w->usable},
        {LEY_WEENIE_USE_RADIUS, "use_radius", "f", &w->use_radius},
        {LEY_WEENIE_TARGET_TYPE, "target_type", "x", &w->target_type},
        {LEY_WEENIE_UI_EFFECTS, "ui_effects", "x", &w->ui_effects},
        {LEY_WEENIE_COMBAT_USE, "combat_use", "b", &w->combat_use},
        {LEY_WEENIE_STRUCTURE, "structure", "h", &w->structure},
        {LEY_WEENIE_MAX_STRUCTURE, "max_structure", "h", &w->max_structure},
        {LEY_WEENIE_STACK, "stack", "h", &w->stack},
        {LEY_WEENIE_MAX_STACK, "max_stack", "h", &w->max_stack},
        {LEY_WEENIE_CONTAINER, "container", "x", &w->container},
        {LEY_WEENIE_WIELDER, "wielder", "x", &w->wielder},
        {LEY_WEENIE_VALID_LOCATIONS, "valid_locations", "x", &w->valid_locations},
        {LEY_WEENIE_LOCATION, "location", "x", &w->location},
        {LEY_WEENIE_PRIORITY, "priority", "x", &w->priority},
        {LEY_WEENIE_BLIP, "blip", "b", &w->blip},
        {LEY_WEENIE_RADAR, "radar", "b", &w->radar},
        {LEY_WEENIE_SCRIPT, "pscript", "h", &w->script},
        {LEY_WEENIE_WORKMANSHIP, "workmanship", "f", &w->workmanship},
        {LEY_WEENIE_BURDEN, "burden", "h", &w->burden},
        {LEY_WEENIE_SPELL, "spell", "h", &w->spell},
        {LEY_WEENIE_HOUSE_OWNER, "house_owner", "x", &w->house_owner},
        {LEY_WEENIE_HOOK_ITEM_TYPES, "hook_item_types", "x", &w->hook_item_types},
        {LEY_WEENIE_MONARCH, "monarch", "x", &w->monarch},
        {LEY_WEENIE_HOOK_TYPE, "hook_type", "h", &w->hook_type},
        {LEY_WEENIE_OVERLAY, "overlay", "x", &w->overlay},
        {LEY_WEENIE_MATERIAL, "material", "u", &w->material},
    };
    const optional fields2[] = {
        {LEY_WEENIE2_UNDERLAY, "underlay", "x", &w->underlay},
        {LEY_WEENIE2_COOLDOWN, "cooldown", "u", &w->cooldown},
        {LEY_WEENIE2_COOLDOWN_TIME, "cooldown_time", "d", &w->cooldown_time},
        {LEY_WEENIE2_PET_OWNER, "pet_owner", "x", &w->pet_owner},
    };
    take_optionals(t, w->flags, fields, LEY_COUNT(fields));
    take_optionals(t, w->flags2, fields2, LEY_COUNT(fields2));
}

static void take_create(tsv *t, ley_message *message)
{
    TAKE(t, "guid", "x", &message->object.guid);
    take_appearance(t, &message->object.appearance);
    take_physics(t, &message->object.physics);
    take_weenie(t, &message->object.weenie);
}

static void take_position_update(tsv *t, ley_message *message)
{
    ley_msg_position *m = &message->position;
    TAKE(t, "guid", "x", &m->guid);
    TAKE(t, "flags", "x", &m->flags);
    take_position(t, &m->position);
    if (m->flags & LEY_POSITION_VELOCITY)
        take_vec3(t, "velocity", &m->velocity);
    if (m->flags & LEY_POSITION_PLACEMENT)
        TAKE(t, "placement", "u", &m->placement);
    TAKE(t, "stamps", "hhhh", &m->instance_stamp, &m->position_stamp, &m->teleport_stamp,
         &m->force_stamp);
}

static void take_state(tsv *t, ley_wire_state *s)
{
    TAKE(t, "state_flags", "x", &(uint32_t){s->flags | s->action_count << 7});
    const optional fields[] = {
        {LEY_WIRE_STYLE, "state_style", "h", &s->style},
        {LEY_WIRE_FORWARD, "forward", "h", &s->forward},
        {LEY_WIRE_FORWARD_SPEED, "forward_speed", "f", &s->forward_speed},
        {LEY_WIRE_SIDESTEP, "sidestep", "h", &s->sidestep},
        {LEY_WIRE_SIDESTEP_SPEED, "sidestep_speed", "f", &s->sidestep_speed},
        {LEY_WIRE_TURN, "turn", "h", &s->turn},
        {LEY_WIRE_TURN_SPEED, "turn_speed", "f", &s->turn_speed},
    };
    take_optionals(t, s->flags, fields, LEY_COUNT(fields));
    for (ley_wire_action *a = s->actions; a < s->actions + s->action_count; a++)
        TAKE(t, "actions", "hhf", &a->command, &a->stamp, &a->speed);
}

static void take_motion(tsv *t, ley_message *message)
{
    ley_msg_motion *m = &message->motion;
    ley_wire_movement *move = &m->movement;
    ley_wire_move_params *p = &move->params;
    TAKE(t, "guid", "x", &m->guid);
    TAKE(t, "stamps", "hhh", &m->instance_stamp, &m->movement_stamp, &m->control_stamp);
    TAKE(t, "autonomous", "b", &m->autonomous);
    TAKE(t, "type", "b", &move->type);
    TAKE(t, "options", "b", &move->options);
    TAKE(t, "style", "h", &move->style);
    if (move->target)
        TAKE(t, "target", "x", &move->target);
    if (move->type == LEY_WIRE_INTERPRETED) {
        take_state(t, &move->state);
        return;
    }
    TAKE(t, "param_flags", "x", &p->flags);
    if (move->type == LEY_WIRE_TURN_TO_OBJECT)
        TAKE(t, "heading", "f", &move->target_heading);
    if (move->type <= LEY_WIRE_MOVE_TO_POSITION) {
        TAKE(t, "to_cell", "x", &move->to_cell);
        take_vec3(t, "to_xyz", &move->to_origin);
        TAKE(t, "params", "ffffff", &p->distance, &p->min_distance, &p->fail_distance, &p->speed,
             &p->run_threshold, &p->heading);
        TAKE(t, "run_rate", "f", &move->run_rate);
    } else {
        TAKE(t, "params", "ff", &p->speed, &p->heading);
    }
}

static void take_vector(tsv *t, ley_message *message)
{
    ley_msg_vector *m = &message->vector;
    TAKE(t, "guid", "x", &m->guid);
    take_vec3(t, "velocity", &m->velocity);
    take_vec3(t, "omega", &m->omega);
    TAKE(t, "stamps", "hh", &m->instance_stamp, &m->vector_stamp);
}

static size_t message_of_row(tsv *t)
{
    return strtoul(ley_tsv_text(t, "msg"), NULL, 10);
}

static void check_tables(const char *file, ley_message_kind kind,
                         void (*take)(tsv *, ley_message *), size_t expected_rows)
{
    size_t rows = 0;
    for (size_t i = 0; i < REAL_SETS; i++) {
        real_set *set = ley_real_set(i);
        for (tsv t = ley_tsv_open(set->folder, ley_real_file(set, file)); ley_tsv_next_row(&t);
             rows++) {
            ley_message message = ley_real_decode(set, message_of_row(&t));
            assert_int_equal(message.kind, kind);
            take(&t, &message);
        }
    }
    assert_int_equal(rows, expected_rows);
}

static void creates_match(UNUSED void **state)
{
    check_tables("create.tsv", LEY_MSG_OBJECT_CREATE, take_create, 8919);
}

static void positions_match(UNUSED void **state)
{
    check_tables("position.tsv", LEY_MSG_POSITION, take_position_update, 1980);
}

static void motions_match(UNUSED void **state)
{
    check_tables("motion.tsv", LEY_MSG_MOTION, take_motion, 1654);
}

static void vectors_match(UNUSED void **state)
{
    check_tables("vector.tsv", LEY_MSG_VECTOR, take_vector, 3);
}

static void take_keys(tsv *t, ley_wire_keys *k)
{
    TAKE(t, "raw_flags", "x", &k->flags);
    const optional fields[] = {
        {LEY_KEYS_HOLD, "holdkey", "u", &k->hold},
        {LEY_KEYS_STYLE, "style", "x", &k->style},
        {LEY_KEYS_FORWARD, "forward", "x", &k->forward.command},
        {LEY_KEYS_FORWARD_HOLD, "forward_holdkey", "u", &k->forward.hold},
        {LEY_KEYS_FORWARD_SPEED, "forward_speed", "f", &k->forward.speed},
        {LEY_KEYS_SIDESTEP, "sidestep", "x", &k->sidestep.command},
        {LEY_KEYS_SIDESTEP_HOLD, "sidestep_holdkey", "u", &k->sidestep.hold},
        {LEY_KEYS_SIDESTEP_SPEED, "sidestep_speed", "f", &k->sidestep.speed},
        {LEY_KEYS_TURN, "turn", "x", &k->turn.command},
        {LEY_KEYS_TURN_HOLD, "turn_holdkey", "u", &k->turn.hold},
        {LEY_KEYS_TURN_SPEED, "turn_speed", "f", &k->turn.speed},
    };
    take_optionals(t, k->flags, fields, LEY_COUNT(fields));
}

static void take_client_move(tsv *t, ley_message *m)
{
    const char *action = ley_tsv_text(t, "action");
    ley_msg_report *report = &m->report;
    m->kind = LEY_MSG_AUTONOMOUS_POSITION;
    if (strcmp(action, "F61C") == 0) {
        m->kind = LEY_MSG_MOVE_TO_STATE;
        report = &m->move_to_state.report;
        take_keys(t, &m->move_to_state.keys);
    } else if (strcmp(action, "F61B") == 0) {
        m->kind = LEY_MSG_JUMP;
        report = &m->jump.report;
        TAKE(t, "extent", "f", &m->jump.extent);
        take_vec3(t, "velocity", &m->jump.velocity);
    }
    take_position(t, &report->position);
    TAKE(t, "stamps", "hhhh", &report->instance_stamp, &report->control_stamp,
         &report->teleport_stamp, &report->force_stamp);
    if (m->kind != LEY_MSG_JUMP)
        TAKE(t, "contact", "b", &report->contact);
}

static void the_retail_clients_moves_encode_from_their_rows(UNUSED void **state)
{
    size_t rows = 0;
    ley_buffer ours = {0};
    for (size_t i = 0; i < REAL_CAPTURES; i++) {
        real_set *set = ley_real_set(i);
        tsv t = ley_tsv_open(set->folder, ley_real_file(set, "client-move.tsv"));
        for (t.fills = true; ley_tsv_next_row(&t); rows++) {
            size_t index = message_of_row(&t);
            ley_message message = {.sequence = ley_real_decode(set, index).sequence,
                                   .move_to_state.keys.flags = 0};
            take_client_move(&t, &message);
            ours.count = 0;
            assert_true(ley_message_encode(&message, &ours, NULL));
            ley_bytes retail = set->messages.items[index].bytes;
            assert_int_equal(ours.count, retail.size);
            assert_memory_equal(ours.items, retail.data, retail.size);
        }
    }
    free(ours.items);
    assert_int_equal(rows, 1786);
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(creates_match),
        cmocka_unit_test(positions_match),
        cmocka_unit_test(motions_match),
        cmocka_unit_test(vectors_match),
        cmocka_unit_test(the_retail_clients_moves_encode_from_their_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
