/* How much of its limits each address is using. The table has a fixed size, so a flood of addresses
 * costs no memory. Two addresses rarely share a row, and the hash has a secret key, so nobody can
 * choose an address that shares one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { VISITOR_ROWS = 16384 };

typedef struct {
    unsigned connections;
    unsigned streams;
    size_t arriving_bytes;
    double used_until; /* Each counted request moves this time on by its share of an hour. */
} Visitor;

typedef struct {
    unsigned char key[16];
    Visitor this_machine; /* This machine may be a proxy, so its connections are not limited. */
    Visitor rows[VISITOR_ROWS];
} Visitors;

void visitors_open(Visitors *visitors);

bool is_numeric_address(const char *text);

/* The row for a numeric address, or null if the text is not one. An IPv6 /64 is one visitor. */
Visitor *visitor_at(Visitors *visitors, const char *address);

/* Counts a costly request. False if the visitor has used up its hourly limit, all of which it may
 * use at once. */
bool visitor_count_request(Visitor *visitor, unsigned per_hour);
