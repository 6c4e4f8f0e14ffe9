/* Physics against what retail's servers and ACE really sent. */
#include <leyline/map.h>

#include "real.h"
#include "stage.h"

/* From ACE's MotionCommand enum. */
static const uint32_t known_commands[] = {
    0x41000003, 0x45000005, 0x44000007, 0x4000000B, 0x4000000C, 0x6500000D, 0x6500000F, 0x40000011,
    0x41000014, 0x40000018, 0x4000002D, 0x8000003C, 0x8000003D, 0x8000003E, 0x8000003F, 0x80000040,
    0x80000041, 0x80000044, 0x80000049, 0x10000051, 0x10000052, 0x10000053, 0x10000057, 0x1000005F,
    0x10000062, 0x10000063, 0x10000064, 0x10000065, 0x10000066, 0x1300007E, 0x1300007F, 0x13000083,
    0x1300008B, 0x13000090, 0x13000091, 0x100000CD, 0x400000D3, 0x40000136};

static void check_command(uint16_t number, bool *met)
{
    if (number == 0)
        return;
    for (size_t i = 0; i < LEY_COUNT(known_commands); i++) {
        if (ley_motion_expand(number) == known_commands[i] &&
            (uint16_t)known_commands[i] == number) {
            met[i] = true;
            return;
        }
    }
    fail_msg("command %u expands to %08X", number, ley_motion_expand(number));
}

static void check_movement(const ley_wire_movement *movement, bool *met)
{
    const ley_wire_state *state = &movement->state;
    uint16_t numbers[] = {movement->style, state->style, state->forward, state->sidestep,
                          state->turn};
    for (size_t i = 0; i < LEY_COUNT(numbers); i++)
        check_command(numbers[i], met);
    for (size_t i = 0; i < state->action_count; i++)
        check_command(state->actions[i].command, met);
}

/* The retail client sends whole commands, so these answers are its own. */
static void check_keys(const ley_wire_keys *keys)
{
    uint32_t whole[] = {keys->style, keys->forward.command, keys->sidestep.command,
                        keys->turn.command};
    for (size_t i = 0; i < LEY_COUNT(whole); i++)
        assert_int_equal(ley_motion_expand((uint16_t)whole[i]), whole[i]);
}

static void every_command_on_the_wire_expands(void **state UNUSED)
{
    bool met[LEY_COUNT(known_commands)] = {0};
    for (size_t i = 0; i < REAL_SETS; i++) {
        real_set *set = ley_real_set(i);
        for (size_t k = 0; k < set->messages.count; k++) {
            ley_message message = ley_real_decode(set, k);
            if (message.kind == LEY_MSG_MOTION)
                check_movement(&message.motion.movement, met);
            else if (message.kind == LEY_MSG_OBJECT_CREATE)
                check_movement(&message.object.physics.movement, met);
            else if (message.kind == LEY_MSG_MOVE_TO_STATE)
                check_keys(&message.move_to_state.keys);
        }
    }
    for (size_t i = 0; i < LEY_COUNT(met); i++)
        assert_true(met[i]);
}

static void need_ground(stage *s, ley_map *grounds, uint32_t cell)
{
    if (!cell || ley_map_get(grounds, ley_block_of(cell)))
        return;
    ley_ground *ground = ley_ground_build(ley_proving_ground()->assets, ley_block_of(cell));
    ley_map_put(grounds, ley_block_of(cell), ground);
    ley_physics_add_ground(s->physics, ground);
}

/* Returns how many positions were queued. */
static size_t replay(stage *s, real_set *set)
{
    ley_stage_reset(s, (ley_physics_desc){.stand_in_ground = true});
    ley_map grounds = {0};
    size_t queued = 0;
    for (size_t i = 0; i < set->messages.count; i++) {
        ley_message message = ley_real_decode(set, i);
        ley_physics_step(s->physics, set->messages.items[i].time);
        if (message.kind == LEY_MSG_OBJECT_CREATE)
            need_ground(s, &grounds, message.object.physics.position.cell);
        if (message.kind == LEY_MSG_POSITION)
            need_ground(s, &grounds, message.position.position.cell);
        ley_update_result result = ley_inbound_apply(s->physics, &message);
        assert_int_not_equal(result, LEY_UPDATE_REJECTED);
        if (message.kind == LEY_MSG_POSITION && result == LEY_UPDATE_TAKEN) {
            ley_body_report is = ley_stage_body(s, message.position.guid);
            assert_true(ley_position_is_valid(is.body) && is.bucket == is.body.cell);
            queued += is.queue_depth > 0;
        }
    }
    ley_stage_reset(s, (ley_physics_desc){0});
    size_t cursor = 0;
    for (ley_ground *ground; (ground = ley_map_next(&grounds, &cursor));)
        ley_ground_free(ground);
    ley_map_free(&grounds);
    return queued;
}

static void nothing_real_is_rejected(void **state)
{
    size_t queued = 0;
    for (size_t i = 0; i < REAL_SETS; i++)
        queued += replay(*state, ley_real_set(i));
    assert_true(queued > 0);
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_command_on_the_wire_expands),
        STAGE_TEST(nothing_real_is_rejected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
