/* The little in which Windows's sockets differ from everyone else's. For socket.c alone. */
#pragma once

#include <errno.h>
#include <stdbool.h>
#include <string.h>

#ifdef _WIN32

#include <winsock2.h>

#include <mswsock.h>
#include <ws2tcpip.h>

typedef SOCKET system_socket;
#define NO_SOCKET INVALID_SOCKET
#define close_socket closesocket
#define poll_sockets WSAPoll
/* Any number of times; the end of the process undoes it. */
#define start_sockets() WSAStartup(MAKEWORD(2, 2), &(WSADATA){0})
/* Whether a receive that failed did fill its buffer, with the start of a longer datagram. */
#define was_cut_short() (WSAGetLastError() == WSAEMSGSIZE)
#define lookup_failure winsock_failure
#define socket_failure() winsock_failure(WSAGetLastError())

/* Left alone, Windows also fails the next receive whenever a datagram that we sent finds nobody
 * listening, or runs out of hops. */
static inline bool never_block(system_socket udp)
{
    static const DWORD reports[] = {SIO_UDP_CONNRESET, _WSAIOW(IOC_VENDOR, 15) /* NETRESET */};
    for (size_t i = 0; i < sizeof reports / sizeof *reports; i++)
        WSAIoctl(udp, reports[i], &(BOOL){FALSE}, sizeof(BOOL), NULL, 0, &(DWORD){0}, NULL, NULL);
    return ioctlsocket(udp, (long)FIONBIO, &(u_long){1}) == 0;
}

/* Windows's own words for these come in the user's language, and fill a paragraph. */
static inline const char *winsock_failure(int code)
{
    switch (code) {
    case WSAEADDRINUSE:
        return "Address already in use";
    case WSAEACCES:
        return "Permission denied";
    case WSAHOST_NOT_FOUND:
    case WSANO_DATA:
        return "Name not known";
    default:
        return gai_strerrorA(code);
    }
}

#else

#include <arpa/inet.h>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int system_socket;
#define NO_SOCKET (-1)
#define close_socket close
#define poll_sockets poll
#define start_sockets() (void)0
#define never_block(udp) (fcntl(udp, F_SETFL, O_NONBLOCK) == 0)
#define was_cut_short() false
#define lookup_failure gai_strerror
#define socket_failure() strerror(errno)

#endif
