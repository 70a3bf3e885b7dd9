/* What each address is using. The table has a fixed size, so a flood of addresses costs nothing.
 * Two addresses rarely share a row, and a secret key keeps anyone from choosing to. */
#pragma once

#include <stdbool.h>

enum { VISITOR_ROWS = 16384 };

typedef struct {
    unsigned connections;
    unsigned streams;
    double matches_paid_until; /* Each match made moves this on by its share of an hour. */
} Visitor;

typedef struct {
    unsigned char key[16];
    Visitor this_machine; /* It may be a proxy, so it may hold any share of the connections. */
    Visitor rows[VISITOR_ROWS];
} Visitors;

void visitors_open(Visitors *visitors);

/* The row for a numeric address, or null if the text is none. An IPv6 /64 is one visitor. */
Visitor *visitor_at(Visitors *visitors, const char *address);

/* Counts a new match, unless the visitor has made too many lately. */
bool visitor_take_match(Visitor *visitor);
