/* Why one move is better than another, from claims that are checked before they are worded. */
#pragma once

#include "coach/coach.h"
#include "words/table.h"

/* The lines start with the two moves. */
typedef struct {
    Line better;
    Line worse;
    Move threat; /* The rival's reply that the words warn of, or MOVE_NONE. */
} Comparison;

/* Carries two lines on from the table's position, and adds the reason to `text`. `reader` is the
 * player to call "you", or NOBODY. */
Comparison compare_moves(const Coach *coach, const Table *table, const Line *better,
                         const Line *worse, int reader, Text *text);

/* The same for lines as they are. Returns the threat. */
Move write_reason(const Table *table, const Line *better, const Line *worse, int reader,
                  Text *text);
