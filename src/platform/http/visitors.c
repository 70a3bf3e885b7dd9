#include "http/visitors.h"

#include "system/clock.h"

#include <arpa/inet.h>
#include <sodium.h>
#include <string.h>

enum { IPV4_AT = 12, NETWORK_BYTES = 8, HOUR = 3600 };

void visitors_open(Visitors *visitors) {
    crypto_shorthash_keygen(visitors->key);
}

/* An IPv4 address is converted to its IPv6 form, as it is on a socket that listens for both. */
static bool read_address(const char *text, struct in6_addr *address) {
    *address = (struct in6_addr){.s6_addr = {[IPV4_AT - 2] = 0xFF, 0xFF}};
    return inet_pton(AF_INET, text, address->s6_addr + IPV4_AT) == 1 ||
           inet_pton(AF_INET6, text, address) == 1;
}

bool is_numeric_address(const char *text) {
    struct in6_addr number;
    return read_address(text, &number);
}

Visitor *visitor_at(Visitors *visitors, const char *address) {
    static const unsigned char loopback[] = {127, 0, 0, 1};
    struct in6_addr number;
    if (!read_address(address, &number)) {
        return NULL;
    }
    bool ipv4 = IN6_IS_ADDR_V4MAPPED(&number);
    if (ipv4 ? memcmp(number.s6_addr + IPV4_AT, loopback, sizeof loopback) == 0
             : IN6_IS_ADDR_LOOPBACK(&number)) {
        return &visitors->this_machine;
    }
    uint64_t hash = 0;
    crypto_shorthash((unsigned char *)&hash, number.s6_addr, ipv4 ? sizeof number : NETWORK_BYTES,
                     visitors->key);
    return &visitors->rows[hash % VISITOR_ROWS];
}

bool visitor_count_request(Visitor *visitor, unsigned per_hour) {
    const double share = (double)HOUR / per_hour;
    double now = clock_seconds();
    double used_until = (visitor->used_until > now ? visitor->used_until : now);
    if (used_until + share > now + HOUR) {
        return false;
    }
    visitor->used_until = used_until + share;
    return true;
}
