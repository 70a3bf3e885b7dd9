/* Who may ask: the checks that keep other sites out. */
#pragma once

#include "http/exchange.h"
#include "http/limits.h"

/* Such as "https://club.example". It borrows the text that it was read from. */
typedef struct {
    bool is_secure;
    Span host;
    uint64_t port;
} Site;

typedef struct {
    Site items[MAX_ORIGINS];
    size_t count;
    const char *own_host; /* The name that the server listens on. */
} Origins;

/* `list` has commas between, and may be null. */
bool origins_read(const char *list, Origins *origins, Error *error);

/* The headers that confine a browser, for every answer. */
void guard_answer(const Exchange *exchange);

/* Checks Host and Origin. */
bool guard_site(const Origins *origins, const Exchange *exchange, Error *error);

/* Whether it is no POST, or else is JSON, which no other site's page can send without asking first.
 */
bool guard_media_type(const Exchange *exchange);

/* Whom it counts against: the peer, or the client that a proxy on this machine names. */
Visitor *guard_visitor(const Origins *origins, const Exchange *exchange, Visitor *peer);
