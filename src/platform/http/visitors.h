/* What each address is using. The table has a fixed size, so a flood of addresses costs nothing.
 * Two addresses rarely share a row, and a secret key keeps anyone from choosing to. */
#pragma once

#include <stdbool.h>

enum { VISITOR_ROWS = 16384 };

typedef struct {
    unsigned connections;
    unsigned streams;
    double paid_until; /* Each use of its allowance moves this on by its share of an hour. */
} Visitor;

typedef struct {
    unsigned char key[16];
    Visitor this_machine; /* It may be a proxy, so it may hold any share of the connections. */
    Visitor rows[VISITOR_ROWS];
} Visitors;

void visitors_open(Visitors *visitors);

bool is_numeric_address(const char *text);

/* The row for a numeric address, or null if the text is none. An IPv6 /64 is one visitor. */
Visitor *visitor_at(Visitors *visitors, const char *address);

/* Counts a costly request, unless the visitor has had its allowance, which it may use all at once.
 */
bool visitor_take_allowance(Visitor *visitor, unsigned per_hour);
