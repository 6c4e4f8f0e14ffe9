#include "support.h"

#include <leyline/link.h>
#include <leyline/socket.h>

static void a_datagram_crosses_between_a_pair(UNUSED void **state)
{
    ley_socket *pair[2];
    assert_true(ley_socket_open_pair((ley_address){LEY_HOST_LOOPBACK, 0}, pair, NULL));
    ley_address first = ley_socket_address(pair[0]), second = ley_socket_address(pair[1]), from;
    assert_int_equal(second.port, first.port + 1);

    ley_bytes datagram;
    assert_false(ley_socket_wait(pair, 2, 0.001));
    assert_false(ley_socket_receive(pair[1], &from, &datagram));
    ley_socket_send(pair[0], second, (ley_bytes){(const uint8_t *)"hello", 5});
    assert_true(ley_socket_wait(pair, 2, 5));
    assert_true(ley_socket_receive(pair[1], &from, &datagram));
    assert_true(ley_address_equal(from, first));
    assert_int_equal(datagram.size, 5);
    assert_memory_equal(datagram.data, "hello", 5);

    ley_error error;
    assert_null(ley_socket_open(first, &error));
    assert_contains(error.message, "cannot open UDP port");
    ley_socket_close(pair[0]);
    ley_socket_close(pair[1]);
}

static void a_closed_port_and_a_long_datagram_hide_nothing_after_them(UNUSED void **state)
{
    static const uint8_t bytes[LEY_DATAGRAM_MAX + 1];
    ley_socket *pair[2];
    assert_true(ley_socket_open_pair((ley_address){LEY_HOST_LOOPBACK, 0}, pair, NULL));
    ley_address ours = ley_socket_address(pair[0]), closed = ley_socket_address(pair[1]), from;
    ley_socket_close(pair[1]);
    ley_socket_send(pair[0], closed, (ley_bytes){bytes, 1});
    assert_false(ley_socket_wait(pair, 1, 0.01));

    ley_bytes datagram;
    ley_socket_send(pair[0], ours, (ley_bytes){bytes, sizeof bytes});
    assert_true(ley_socket_wait(pair, 1, 5));
    assert_true(ley_socket_receive(pair[0], &from, &datagram));
    assert_int_equal(datagram.size, LEY_DATAGRAM_MAX);
    ley_socket_close(pair[0]);
}

static void addresses_are_host_and_port(UNUSED void **state)
{
    ley_address address;
    assert_true(ley_address_resolve("127.0.0.1:9050", &address, NULL));
    assert_true(ley_address_equal(address, (ley_address){LEY_HOST_LOOPBACK, 9050}));
    assert_true(ley_address_resolve("127.0.0.1", &address, NULL));
    assert_int_equal(address.port, 9000);

    const char *bad[] = {"", ":9000", "127.0.0.1:", "127.0.0.1:9x", "127.0.0.1:65535"};
    for (size_t i = 0; i < LEY_COUNT(bad); i++) {
        ley_error error;
        assert_false(ley_address_resolve(bad[i], &address, &error));
        assert_contains(error.message, "write HOST:PORT");
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_datagram_crosses_between_a_pair),
        cmocka_unit_test(a_closed_port_and_a_long_datagram_hide_nothing_after_them),
        cmocka_unit_test(addresses_are_host_and_port),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
