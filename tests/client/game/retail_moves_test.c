/* The keys of a captured retail session, pressed at the same moments, must send what it sent. */
#include "program.h"
#include "table.h"

#include <leyline/capture.h>

typedef struct {
    ley_message message;
    double time;
} move;

typedef LEY_ARRAY(move) moves;

enum { RETAIL_MOVES = 11 };

static ley_table table;
static moves *listening;

static void note(moves *list, const ley_message *message, double time)
{
    ley_message_kind kind = message->kind;
    if (kind == LEY_MSG_MOVE_TO_STATE || kind == LEY_MSG_AUTONOMOUS_POSITION ||
        kind == LEY_MSG_JUMP)
        LEY_PUSH(list, (move){*message, time});
}

LEY_WRAP(bool, ley_link_send, ley_link *link, const ley_message *message)
{
    if (listening)
        note(listening, message, table.now);
    return __real_ley_link_send(link, message);
}

static moves retail_moves(void)
{
    moves list = {0};
    LEY_RESERVE(&list, RETAIL_MOVES);
    ley_capture *capture =
        ley_capture_open(ley_shared_path("real/captures/ace-walk-jump/capture.pcap"), NULL);
    assert_non_null(capture);
    for (ley_captured seen; ley_capture_next(capture, &seen);) {
        ley_message message;
        assert_true(ley_message_decode(seen.bytes, seen.direction, &table.arena, &message, NULL));
        note(&list, &message, seen.time);
    }
    assert_true(ley_capture_close(capture, NULL));
    return list;
}

/* The capture shows when each key moved, by the message that it caused. It opens with the forward
 * key coming up. The message that changes nothing is taken to be the stop key's. */
static moves our_moves(const moves *retail)
{
    static const struct {
        size_t causes;
        ley_command command;
    } keys[] = {
        {0, {LEY_COMMAND_RELEASE, .control = LEY_CONTROL_FORWARD}},
        {2, {LEY_COMMAND_PRESS, .control = LEY_CONTROL_TURN_LEFT}},
        {3, {LEY_COMMAND_RELEASE, .control = LEY_CONTROL_TURN_LEFT}},
        {5, {LEY_COMMAND_PRESS, .control = LEY_CONTROL_TURN_RIGHT}},
        {6, {LEY_COMMAND_RELEASE, .control = LEY_CONTROL_TURN_RIGHT}},
        {8, {.kind = LEY_COMMAND_STOP}},
        {9, {LEY_COMMAND_PRESS, .control = LEY_CONTROL_JUMP}},
        {10, {LEY_COMMAND_RELEASE, .control = LEY_CONTROL_JUMP}},
    };
    ley_session *me = ley_table_join(&table, "mimic", NULL);
    ley_session_command(me, (ley_command){LEY_COMMAND_PRESS, .control = LEY_CONTROL_FORWARD});
    ley_table_run(&table, 0.7);

    moves list = {0};
    listening = &list;
    double offset = table.now - retail->items[0].time;
    for (size_t i = 0; i < LEY_COUNT(keys); i++) {
        ley_table_run(&table, retail->items[keys[i].causes].time + offset - table.now);
        ley_session_command(me, keys[i].command);
    }
    ley_table_run(&table, 0.3);
    listening = NULL;
    return list;
}

static ley_msg_report report_of(const ley_message *message)
{
    if (message->kind == LEY_MSG_MOVE_TO_STATE)
        return message->move_to_state.report;
    return message->kind == LEY_MSG_JUMP ? message->jump.report : message->report;
}

static double turned(const moves *list, size_t i)
{
    return remainder(ley_heading_of(report_of(&list->items[i].message).position.frame.rotation) -
                         ley_heading_of(report_of(&list->items[0].message).position.frame.rotation),
                     360);
}

static void the_same_keys_send_the_same_moves(UNUSED void **state)
{
    ley_table_open(&table, (ley_server_desc){0}, 0);
    moves retail = retail_moves();
    assert_int_equal(retail.count, RETAIL_MOVES);
    moves ours = our_moves(&retail);
    assert_int_equal(ours.count, retail.count);
    for (size_t i = 0; i < retail.count; i++) {
        const ley_message *a = &ours.items[i].message, *b = &retail.items[i].message;
        assert_int_equal(a->kind, b->kind);
        assert_int_equal(report_of(a).contact * (a->kind != LEY_MSG_JUMP), report_of(b).contact);
        assert_near(ours.items[i].time - ours.items[0].time,
                    retail.items[i].time - retail.items[0].time, LEY_TICK);
        assert_near(turned(&ours, i), turned(&retail, i), 4.3); /* one tick's turn */
        if (a->kind == LEY_MSG_MOVE_TO_STATE) {
            assert_int_equal(a->move_to_state.keys.flags, b->move_to_state.keys.flags);
            assert_int_equal(a->move_to_state.keys.hold, b->move_to_state.keys.hold);
            assert_int_equal(a->move_to_state.keys.turn.command,
                             b->move_to_state.keys.turn.command);
        } else if (a->kind == LEY_MSG_JUMP) { /* its speed depends on the character's skill */
            assert_near(a->jump.extent, b->jump.extent, 1.0 / 60);
            assert_vec3_near(glms_vec3_normalize(a->jump.velocity),
                             glms_vec3_normalize(b->jump.velocity), 1e-6);
        }
    }
    free(retail.items);
    free(ours.items);
    ley_table_close(&table);
}

int main(void)
{
    ley_need_shared();
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_same_keys_send_the_same_moves)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
