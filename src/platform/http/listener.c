#include "http/listener.h"

#include <arpa/inet.h>
#include <errno.h>
#include <event2/listener.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

/* When descriptors run out, accept would keep failing in a tight loop. So it is paused until the
 * next tick. */
static void pause_accepting(struct evconnlistener *listener, void *unused) {
    (void)unused;
    evconnlistener_disable(listener);
}

static struct evconnlistener *bind_first(struct event_base *loop, const struct addrinfo *address) {
    unsigned flags = LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE;
    return evconnlistener_new_bind(loop, NULL, NULL, flags, SOMAXCONN, address->ai_addr,
                                   (int)address->ai_addrlen);
}

static bool cannot_listen(const Listener *listener, const char *reason, Error *error) {
    return refuse(error, "cannot listen on '%.100s', port %u: %s", listener->host, listener->port,
                  reason);
}

static void write_url(const char *host, const char *port, char url[static 320]) {
    bool ipv6 = strchr(host, ':') != NULL;
    snprintf(url, 320, "http://%s%.255s%s:%.7s/", ipv6 ? "[" : "", host, ipv6 ? "]" : "", port);
}

/* The first IPv4 address of a working interface other than loopback. */
static bool find_own_address(char address[INET_ADDRSTRLEN]) {
    struct ifaddrs *all = NULL;
    bool found = false;
    for (const struct ifaddrs *each = getifaddrs(&all) == 0 ? all : NULL; each && !found;
         each = each->ifa_next) {
        found = each->ifa_addr && each->ifa_addr->sa_family == AF_INET &&
                (each->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING &&
                getnameinfo(each->ifa_addr, sizeof(struct sockaddr_in), address, INET_ADDRSTRLEN,
                            NULL, 0, NI_NUMERICHOST) == 0;
    }
    if (all) {
        freeifaddrs(all);
    }
    return found;
}

static void write_urls(Listener *listener) {
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char port[8] = "";
    char address[NI_MAXHOST] = "";
    getsockname(evconnlistener_get_fd(listener->socket), (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, address, sizeof address, port, sizeof port,
                NI_NUMERICHOST | NI_NUMERICSERV);
    write_url(listener->host, port, listener->url);
    listener->is_everywhere = strcmp(address, "0.0.0.0") == 0 || strcmp(address, "::") == 0;
    bool is_loopback = strncmp(address, "127.", 4) == 0 || strcmp(address, "::1") == 0;
    if (!is_loopback && (!listener->is_everywhere || find_own_address(address))) {
        write_url(listener->is_everywhere ? address : listener->host, port, listener->shared_url);
    }
}

bool listener_open(Listener *listener, struct event_base *loop, struct evhttp *http, Error *error) {
    char port[12];
    snprintf(port, sizeof port, "%u", listener->port);
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM, .ai_flags = AI_NUMERICSERV};
    struct addrinfo *addresses = NULL;
    int code = getaddrinfo(listener->host, port, &hints, &addresses);
    if (code != 0) {
        return cannot_listen(listener, gai_strerror(code), error);
    }
    struct evconnlistener *socket = bind_first(loop, addresses);
    int number = errno;
    freeaddrinfo(addresses);
    if (!socket) {
        const char *in_use = "it is already in use; choose another with --port";
        return cannot_listen(listener, number == EADDRINUSE ? in_use : strerror(number), error);
    }
    if (!evhttp_bind_listener(http, socket)) {
        evconnlistener_free(socket);
        return fail_no_memory(error);
    }
    evconnlistener_set_error_cb(socket, pause_accepting);
    listener->socket = socket;
    write_urls(listener);
    return true;
}
