#include "http/guards.h"

#include <event2/keyvalq_struct.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* What follows `prefix`, in any letter case; empty if the text does not start with it. */
static Span after(Span text, const char *prefix) {
    size_t length = strlen(prefix);
    bool found = text.length >= length && strncasecmp(text.start, prefix, length) == 0;
    return found ? (Span){text.start + length, text.length - length} : span_of("");
}

/* Reads HOST or HOST:PORT. With no port, `site` keeps the one that it has. */
static bool read_authority(Span text, Site *site) {
    size_t port_at = text.length;
    while (port_at > 0 && text.start[port_at - 1] != ':' && text.start[port_at - 1] != ']') {
        port_at--;
    }
    bool has_port = port_at > 0 && text.start[port_at - 1] == ':';
    site->host = (Span){text.start, has_port ? port_at - 1 : text.length};
    for (size_t i = 0; i < site->host.length; i++) {
        char character = ascii_lower(site->host.start[i]);
        if ((character < 'a' || character > 'z') && !strchr("0123456789-._[:]", character)) {
            return false;
        }
    }
    return site->host.length > 0 &&
           (!has_port || span_to_number((Span){text.start + port_at, text.length - port_at},
                                        UINT16_MAX, &site->port));
}

/* A site starts with its scheme's default port, because browsers leave that out while proxies and
 * people may write it. */
static Site site_with_usual_port(bool is_secure) {
    return (Site){.is_secure = is_secure, .port = is_secure ? 443 : 80};
}

static bool read_origin(Span text, Site *site) {
    Span secure = after(text, "https://");
    *site = site_with_usual_port(secure.length > 0);
    return read_authority(site->is_secure ? secure : after(text, "http://"), site);
}

static bool is_same_site(const Site *left, const Site *right) {
    return left->is_secure == right->is_secure && left->port == right->port &&
           left->host.length == right->host.length &&
           strncasecmp(left->host.start, right->host.start, left->host.length) == 0;
}

/* A Host header has no scheme, so the site's scheme decides its default port. */
static bool is_host_of(const Site *site, const char *host) {
    Site named = site_with_usual_port(site->is_secure);
    return read_authority(span_of(host), &named) && is_same_site(site, &named);
}

bool origins_read(const char *list, Origins *origins, Error *error) {
    Span urls[MAX_ORIGINS];
    origins->count = list ? span_split(span_of(list), ',', urls, MAX_ORIGINS) : 0;
    if (origins->count > MAX_ORIGINS) {
        return fail(error, ERROR_USAGE, "--origin takes at most %d URLs", MAX_ORIGINS);
    }
    for (size_t i = 0; i < origins->count; i++) {
        Span url = span_trim(urls[i]);
        url.length -= url.length > 0 && url.start[url.length - 1] == '/';
        if (!read_origin(url, &origins->items[i])) {
            return fail(error, ERROR_USAGE,
                        "--origin needs a URL with no path, in ASCII as browsers send it, like "
                        "https://club.example, not '%.*s'",
                        SPAN_QUOTE(url));
        }
    }
    return true;
}

void guard_answer(const Exchange *exchange) {
    exchange_set_header(
        exchange, "Content-Security-Policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
        "font-src 'self'; "
        "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'");
    exchange_set_header(exchange, "X-Content-Type-Options", "nosniff");
    exchange_set_header(exchange, "Referrer-Policy", "same-origin");
    exchange_set_header(exchange, "Cache-Control", "no-store");
}

/* This stops DNS rebinding. Another site can point its own name at this server, but its name cannot
 * be a numeric address. */
static bool is_own_host(const Origins *origins, const char *host) {
    bool bracketed = host[0] == '[';
    char name[256];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(host + bracketed, bracketed ? "]" : ":"),
             host + bracketed);
    bool own = is_numeric_address(name) || strcasecmp(name, "localhost") == 0 ||
               strcasecmp(name, origins->own_host) == 0;
    for (size_t i = 0; !own && i < origins->count; i++) {
        own = is_host_of(&origins->items[i], host);
    }
    return own;
}

static bool is_own_origin(const Origins *origins, const char *origin, const char *host) {
    Site site;
    if (!read_origin(span_of(origin), &site)) {
        return false;
    }
    bool own = !site.is_secure && is_host_of(&site, host);
    for (size_t i = 0; !own && i < origins->count; i++) {
        own = is_same_site(&origins->items[i], &site);
    }
    return own;
}

bool guard_site(const Origins *origins, const Exchange *exchange, Error *error) {
    const char *host = exchange_header(exchange, "Host");
    const char *origin = exchange_header(exchange, "Origin");
    if (!host) {
        return fail(error, ERROR_MALFORMED, "the request has no Host header");
    }
    if (!is_own_host(origins, host)) {
        return fail(error, ERROR_FORBIDDEN,
                    "this server does not answer to '%.80s'; its --origin option can allow that",
                    host);
    }
    return !origin || is_own_origin(origins, origin, host) ||
           fail(error, ERROR_FORBIDDEN,
                "pages from '%.80s' may not use this server; its --origin option can allow that",
                origin);
}

bool guard_media_type(const Exchange *exchange, const char *media_type) {
    const char *header = exchange_header(exchange, "Content-Type");
    return exchange_method(exchange) != METHOD_POST ||
           (header && span_is(span_trim((Span){header, strcspn(header, ";")}), media_type));
}

/* Only the last address was added by the proxy. The client may have forged any before it. */
static const char *last_forwarded_address(const Exchange *exchange) {
    const char *last = "";
    const struct evkeyval *header = evhttp_request_get_input_headers(exchange->request)->tqh_first;
    for (; header; header = header->next.tqe_next) {
        last = strcasecmp(header->key, "X-Forwarded-For") == 0 ? header->value : last;
    }
    last = strrchr(last, ',') ? strrchr(last, ',') + 1 : last;
    return last + strspn(last, " \t");
}

Visitor *guard_visitor(const Origins *origins, const Exchange *exchange, Visitor *peer) {
    Visitors *visitors = &exchange->connections->visitors;
    bool proxied = origins->count > 0 && peer == &visitors->this_machine;
    Visitor *client = proxied ? visitor_at(visitors, last_forwarded_address(exchange)) : NULL;
    return client ? client : peer;
}
