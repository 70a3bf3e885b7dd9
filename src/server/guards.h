/* Who may ask: the checks that keep other sites, and strangers to a match, out. */
#pragma once

#include "server/limits.h"
#include "server/request.h"

/* Such as "https://club.example". It borrows the text that it was read from. */
typedef struct {
    bool is_secure;
    Span host;
    uint64_t port;
} Site;

typedef struct {
    Site items[MAX_ORIGINS];
    size_t count;
} Origins;

/* `list` has commas between, and may be null. */
bool origins_read(const char *list, Origins *origins, Error *error);

/* The headers that confine a browser, for every answer. */
void guard_reply(Request *request);

/* Checks Host and Origin. */
bool guard_site(Request *request, Error *error);

/* Checks that a POST is JSON, which no other site's page can send without asking first. */
bool guard_media_type(Request *request, Error *error);

/* Finds the seat of the request's token in its match. */
bool guard_seat(Request *request, Error *error);

/* Whom the request counts against: the peer, or the client that a proxy on this machine names. */
Visitor *guard_visitor(const Request *request, Visitor *peer);
