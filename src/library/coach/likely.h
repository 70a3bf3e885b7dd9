/* Claims about the play that the search expects. They are not proved, and say that they are not. */
#pragma once

#include "coach/argument.h"

/* What a player takes with one move, over all the times that a line has them make it. */
typedef struct {
    uint32_t points;
    uint32_t loot; /* By heists. */
    float worth;   /* In points, and less the later it comes. */
    uint8_t weeks[MAX_WEEKS];
    unsigned count;
    bool wipes_out;
} Haul;

Haul haul_of(const Rules *rules, const Position *start, const uint8_t *moves, unsigned count,
             unsigned player, Move move);

/* "weeks 5, 6 and 7 (15 points in all)" */
void write_haul(const Haul *haul, Text *text);

enum { MAX_STAKES = 3 };

/* The attacks, heists and conquests on which the better line gains most over the worse. */
typedef struct {
    Move moves[MAX_STAKES];
    unsigned count;
} Stakes;

Stakes stakes_of(const Argument *argument);

/* Who makes that move in each line, and when. */
bool say_likely(Argument *argument, Move stake);
