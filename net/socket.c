#include <leyline/link.h>
#include <leyline/os.h>
#include <leyline/socket.h>

#include "berkeley.h"

#include <math.h>

enum {
    HOST_NAME_SIZE = 256,
    PAIR_ATTEMPTS = 50,
    /* Entering a crowded town brings hundreds of datagrams at once. The system may grant less. */
    RECEIVE_BUFFER_SIZE = 1 << 20,
};

struct ley_socket {
    system_socket descriptor;
    ley_address address;
    uint8_t received[LEY_DATAGRAM_MAX];
};

static struct sockaddr_in to_system(ley_address address)
{
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons(address.port),
                                .sin_addr.s_addr = htonl(address.host)};
}

static ley_address from_system(const struct sockaddr_in *address)
{
    return (ley_address){ntohl(address->sin_addr.s_addr), ntohs(address->sin_port)};
}

bool ley_address_resolve(const char *name, ley_address *address, ley_error *error)
{
    size_t host_size = strcspn(name, ":");
    char *end = NULL;
    long port = name[host_size] ? strtol(name + host_size + 1, &end, 10) : LEY_USUAL_PORT;
    /* The port after it is used too. */
    if (!host_size || host_size >= HOST_NAME_SIZE || (end && *end) || port < 1 ||
        port >= UINT16_MAX)
        return ley_fail(error, "'%s' is not a server's address; write HOST:PORT", name);
    char host[HOST_NAME_SIZE] = {0};
    memcpy(host, name, host_size);

    start_sockets();
    struct addrinfo wanted = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *found;
    int status = getaddrinfo(host, NULL, &wanted, &found);
    if (status)
        return ley_fail(error, "cannot find the host '%s' (%s); check its spelling and the network",
                        host, lookup_failure(status));
    *address = from_system((const struct sockaddr_in *)found->ai_addr);
    address->port = (uint16_t)port;
    freeaddrinfo(found);
    return true;
}

ley_socket *ley_socket_open(ley_address local, ley_error *error)
{
    struct sockaddr_in address = to_system(local);
    socklen_t size = sizeof address;
    start_sockets();
    system_socket descriptor = socket(AF_INET, SOCK_DGRAM, 0);
    if (descriptor == NO_SOCKET || bind(descriptor, (struct sockaddr *)&address, size) ||
        getsockname(descriptor, (struct sockaddr *)&address, &size) || !never_block(descriptor)) {
        ley_fail(error, "cannot open UDP port %u: %s", local.port, socket_failure());
        if (descriptor != NO_SOCKET)
            close_socket(descriptor);
        return NULL;
    }
    setsockopt(descriptor, SOL_SOCKET, SO_RCVBUF, (void *)&(int){RECEIVE_BUFFER_SIZE}, sizeof(int));
    ley_socket *udp = LEY_NEW(ley_socket);
    udp->descriptor = descriptor;
    udp->address = from_system(&address);
    return udp;
}

bool ley_socket_open_pair(ley_address local, ley_socket *pair[2], ley_error *error)
{
    pair[0] = pair[1] = NULL;
    for (int attempts = local.port ? 1 : PAIR_ATTEMPTS; attempts > 0; attempts--) {
        ley_socket *first = ley_socket_open(local, error);
        if (!first)
            return false;
        ley_address next = {local.host, (uint16_t)(first->address.port + 1)};
        if (!next.port)
            ley_fail(error, "a server needs two ports, and there is none after %u", UINT16_MAX);
        else if ((pair[1] = ley_socket_open(next, error))) {
            pair[0] = first;
            return true;
        }
        ley_socket_close(first);
    }
    return false;
}

void ley_socket_close(ley_socket *udp)
{
    if (udp)
        close_socket(udp->descriptor);
    free(udp);
}

ley_address ley_socket_address(const ley_socket *udp)
{
    return udp->address;
}

void ley_socket_send(ley_socket *udp, ley_address to, ley_bytes datagram)
{
    struct sockaddr_in address = to_system(to);
    sendto(udp->descriptor, (const void *)datagram.data, (uint16_t)datagram.size, 0,
           (struct sockaddr *)&address, sizeof address);
}

bool ley_socket_receive(ley_socket *udp, ley_address *from, ley_bytes *datagram)
{
    struct sockaddr_in address = {0};
    ssize_t size = recvfrom(udp->descriptor, (void *)udp->received, sizeof udp->received, 0,
                            (struct sockaddr *)&address, &(socklen_t){sizeof address});
    if (size < 0 && was_cut_short())
        size = sizeof udp->received;
    if (size < 0)
        return false;
    *from = from_system(&address);
    *datagram = (ley_bytes){udp->received, (size_t)size};
    return true;
}

bool ley_socket_wait(ley_socket *const *sockets, size_t count, double seconds)
{
    if (!count) {
        ley_clock_sleep(seconds);
        return false;
    }
    struct pollfd watched[LEY_SOCKET_WAIT_MAX];
    count = count < LEY_SOCKET_WAIT_MAX ? count : LEY_SOCKET_WAIT_MAX;
    for (size_t i = 0; i < count; i++)
        watched[i] = (struct pollfd){sockets[i]->descriptor, POLLIN, 0};
    return poll_sockets(watched, (unsigned)count,
                        (int)fmin(ceil(fmax(seconds, 0) * 1000), INT32_MAX)) > 0;
}
