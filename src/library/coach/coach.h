/* What the coach thinks with. It counts nodes and not time, so its advice is repeatable. */
#pragma once

#include "engine/search.h"

typedef struct {
    Search *search; /* Both are borrowed. */
    const Network *network;
    uint64_t nodes; /* For each position that it weighs. */
} Coach;

/* A move, the play that should follow, and the mover's lead in points at the end of the game. */
typedef struct {
    Line line; /* Empty in a finished game. */
    float lead;
} Outlook;

/* The best of `moves`, or of all sensible moves if that is 0. The game may be over. */
Outlook best_outlook(const Coach *coach, const Position *position, MoveSet moves);

/* The outlook of one legal move. Those of two moves can be compared. */
Outlook outlook_after(const Coach *coach, const Position *position, Move move);

/* The same, from the outlook of the rival who answers it. */
Outlook outlook_before(Move move, const Outlook *reply);

/* Carries a line on, far enough to show who gets a gang. */
Line likely_line(const Coach *coach, const Position *position, const Line *start);

/* What is one point in the standard game. Thresholds are in these. */
static inline float coach_point(const Coach *coach) {
    return (float)coach->network->layout.point;
}
