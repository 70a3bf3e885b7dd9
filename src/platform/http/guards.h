/* The checks that stop other web sites from using this server through a visitor's browser. */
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

/* `list` is separated by commas, and may be null. */
bool origins_read(const char *list, Origins *origins, Error *error);

/* Sets the security headers that every answer carries. */
void guard_answer(const Exchange *exchange);

/* Checks that the Host and Origin headers name this server. */
bool guard_site(const Origins *origins, const Exchange *exchange, Error *error);

/* False for a POST of another type than that. It must be a type that no form can send, such as
 * JSON. A browser will not let another site's page send those without asking the server first. */
bool guard_media_type(const Exchange *exchange, const char *media_type);

/* The visitor whose limits the request counts against. That is the connected address, or the client
 * that a proxy on this machine names. */
Visitor *guard_visitor(const Origins *origins, const Exchange *exchange, Visitor *peer);
