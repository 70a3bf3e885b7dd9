#include "http/listener.h"

#include <errno.h>
#include <event2/listener.h>
#include <netdb.h>
#include <stdio.h>
#include <string.h>

/* Out of descriptors, accept would fail again at once and for ever. The next tick resumes it. */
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

static void write_url(Listener *listener) {
    struct sockaddr_storage bound = {0};
    socklen_t size = sizeof bound;
    char port[8] = "";
    getsockname(evconnlistener_get_fd(listener->socket), (struct sockaddr *)&bound, &size);
    getnameinfo((struct sockaddr *)&bound, size, NULL, 0, port, sizeof port, NI_NUMERICSERV);
    const char *host = listener->host;
    bool ipv6 = strchr(host, ':') != NULL;
    snprintf(listener->url, sizeof listener->url, "http://%s%.255s%s:%s/", ipv6 ? "[" : "", host,
             ipv6 ? "]" : "", port);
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
    write_url(listener);
    return true;
}
