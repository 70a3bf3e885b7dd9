/* Claims about the play that the search expects. They are not proved, so their sentences say "in
 * the likely line". */
#pragma once

#include "coach/argument.h"

/* A player's total gain from one move, such as attack:c, over every time that they make it in a
 * line. */
typedef struct {
    uint32_t points;
    uint32_t loot; /* Wealth from heists. */
    float worth;   /* The total in points, with later gains discounted. */
    uint8_t weeks[MAX_WEEKS];
    unsigned count;
    bool wipes_out;
} Haul;

Haul haul_of(const Rules *rules, const Position *start, const uint8_t *moves, unsigned count,
             unsigned player, Move move);

/* "weeks 5, 6 and 7 (15 points in all)" */
void write_haul(const Haul *haul, Text *text);

enum { MAX_STAKES = 3 };

/* What is at stake between two lines: the attacks, heists and conquests from which the better line
 * gains most over the worse, the greatest first. */
typedef struct {
    Move moves[MAX_STAKES];
    unsigned count;
} Stakes;

Stakes stakes_of(const Argument *argument);

/* Says who makes that move in each line, and when. */
bool say_likely(Argument *argument, Move stake);
