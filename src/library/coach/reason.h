/* Explains why one move is better than another. Each sentence is checked against the rules
 * first. */
#pragma once

#include "coach/coach.h"
#include "words/table.h"

/* Each line starts with the move that it is about. */
typedef struct {
    Line better;
    Line worse;
    Move threat; /* The rival's reply that the words warn of, or MOVE_NONE. */
} Comparison;

/* Extends two lines from the table's position with likely_line, and adds the reason to `text`.
 * `reader` is the player to call "you", or NOBODY. */
Comparison compare_moves(const Coach *coach, const Table *table, const Line *better,
                         const Line *worse, int reader, Text *text);

/* Like compare_moves, but uses the lines as they are given. Returns the threat. */
Move write_reason(const Coach *coach, const Table *table, const Line *better, const Line *worse,
                  int reader, Text *text);
