/* A reason with the board's names replaced by marks, so that it can be scanned: @B and @W for the
 * better and the worse move, #N for a mob, $N for a city, and &N for one of the mover's members.
 * Numbers lose their commas, "points" and "weeks" their s, and sentences their capital. */
#pragma once

#include "coach/reason.h"

typedef struct {
    char words[4096];
} Shorthand;

Shorthand shorthand_of(const Table *table, const Comparison *lines, int reader, const char *reason);

/* The same for a headline, where "you" and "your rival" both become #N, and verbs and nouns lose
 * their s. */
Shorthand shorthand_of_headline(const Table *table, unsigned reader, const char *headline);

/* As sscanf, but all must fit, and then the cursor moves past it. */
#define SCAN(cursor, format, ...)                                                                  \
    (scanned = 0, sscanf(*(cursor), format "%n", ##__VA_ARGS__, &scanned), *(cursor) += scanned,   \
     scanned > 0)
extern int scanned;
