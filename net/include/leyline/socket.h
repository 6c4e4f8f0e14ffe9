/* UDP over IPv4, which is all that the game's protocol speaks. Only resolving and waiting block. */
#pragma once

#include <leyline/error.h>
#include <leyline/memory.h>

#define LEY_HOST_ANY 0u
#define LEY_HOST_LOOPBACK 0x7F000001u
#define LEY_USUAL_PORT 9000
#define LEY_SOCKET_WAIT_MAX 256 /* sockets past this many do not cut a wait short */

/* Both in the machine's own byte order. */
typedef struct {
    uint32_t host;
    uint16_t port;
} ley_address;

typedef struct ley_socket ley_socket;

static inline bool ley_address_equal(ley_address a, ley_address b)
{
    return a.host == b.host && a.port == b.port;
}

/* Looks up "HOST:PORT", or "HOST" for the usual port. */
bool ley_address_resolve(const char *name, ley_address *address, ley_error *error);

/* Binds to `local`; port 0 is any free one. NULL on failure. */
ley_socket *ley_socket_open(ley_address local, ley_error *error);
/* A server's two sockets, on ports P and P + 1; port 0 is any free pair. */
bool ley_socket_open_pair(ley_address local, ley_socket *pair[2], ley_error *error);
/* NULL is ignored. */
void ley_socket_close(ley_socket *udp);
ley_address ley_socket_address(const ley_socket *udp);

/* A datagram that cannot be sent is lost like any other, and the link makes up for it. */
void ley_socket_send(ley_socket *udp, ley_address to, ley_bytes datagram);
/* False if nothing is waiting. The bytes last until this socket's next receive. */
bool ley_socket_receive(ley_socket *udp, ley_address *from, ley_bytes *datagram);
/* Sleeps until one of the sockets has a datagram (true), or for `seconds`. */
bool ley_socket_wait(ley_socket *const *sockets, size_t count, double seconds);
