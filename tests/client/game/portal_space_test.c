/* Teleports against the practice server, with a slow disk and datagrams that overtake each other.
 */
#include "table.h"

#include <leyline/random.h>
#include <leyline/socket.h>

#include <string.h>

enum {
    TELEPORTS = 200,
    LONGEST_DELAY = 4, /* frames, of a datagram */
    LONGEST_LOAD = 12, /* frames, of the land */
    PATIENCE = 600,    /* frames */
};

typedef struct {
    ley_socket *socket;
    ley_address to;
    int64_t due;
    size_t size;
    uint8_t bytes[1024];
} parcel;

static LEY_ARRAY(parcel) in_transit;
static ley_random luck;
static int64_t frame, loaded_at;
static uint32_t overtakings, completions;

LEY_WRAP(void, ley_socket_send, ley_socket *socket, ley_address to, ley_bytes datagram)
{
    if (!frame) {
        __real_ley_socket_send(socket, to, datagram);
        return;
    }
    parcel p = {socket, to, frame + ley_random_u32(&luck) % LONGEST_DELAY, .size = datagram.size};
    assert_true(datagram.size <= sizeof p.bytes);
    memcpy(p.bytes, datagram.data, datagram.size);
    LEY_EACH (earlier, &in_transit)
        overtakings += earlier->socket == socket && earlier->due > p.due;
    LEY_PUSH(&in_transit, p);
}

LEY_WRAP(bool, ley_grounds_ready, ley_grounds *grounds, uint32_t block)
{
    return frame >= loaded_at && __real_ley_grounds_ready(grounds, block);
}

LEY_WRAP(bool, ley_link_send, ley_link *link, const ley_message *message)
{
    completions += message->kind == LEY_MSG_LOGIN_COMPLETE;
    return __real_ley_link_send(link, message);
}

static void run_frame(ley_table *table)
{
    size_t kept = 0;
    frame++;
    LEY_EACH (p, &in_transit) {
        if (p->due < frame)
            __real_ley_socket_send(p->socket, p->to, (ley_bytes){p->bytes, p->size});
        else
            in_transit.items[kept++] = *p;
    }
    in_transit.count = kept;
    ley_table_run(table, 1.0 / 60);
}

static void pitfall_each_of_200_teleports_ends_and_tells_the_server_once(UNUSED void **state)
{
    ley_table table;
    ley_table_open(&table, (ley_server_desc){0}, 0);
    ley_session *me = ley_table_join(&table, "traveller", NULL);
    ley_position places[] = {ley_demo_place_named(table.plan, "dungeon")->position,
                             table.plan->start};
    for (uint32_t i = 0; i < TELEPORTS; i++) {
        bool is_far = i % 2 == 0; /* so that its land has to load */
        ley_position to = places[i / 2 % 2];
        vec3s at = to.frame.origin;
        ley_table_say(
            me, ley_format(&table.arena, "@teleloc %08X %f %f %f", to.cell, at.x, at.y, at.z));
        loaded_at = frame + 2L * LONGEST_DELAY + ley_random_u32(&luck) % LONGEST_LOAD;
        for (int64_t limit = frame + PATIENCE; ley_table_status(me).arrivals < i + 2;) {
            assert_true(frame < limit);
            ley_table_say(me, "Traffic.");
            run_frame(&table);
        }
        assert_true(!is_far || frame >= loaded_at);
        assert_int_equal(ley_table_status(me).phase, LEY_PHASE_PLAYING);
        assert_near(ley_position_distance(ley_table_body(me, me).body, to), 0, 0.1);
        assert_int_equal(completions, i + 2);
    }
    for (int i = 0; i < 60; i++)
        run_frame(&table);
    assert_int_equal(completions, TELEPORTS + 1);
    assert_false(ley_table_body(me, me).state & LEY_STATE_HIDDEN); /* so the server heard */
    assert_true(overtakings > TELEPORTS);
    ley_table_close(&table);
    free(in_transit.items);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pitfall_each_of_200_teleports_ends_and_tells_the_server_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
