/* Which move the coach recommends, in a hint or as the better move of a review. */
#pragma once

#include "coach/results.h"

/* The sensible ones of `moves`, without the attacks that lose for nothing. A losing attack stays
 * only if its heat keeps the rival from a winning attack. */
MoveSet purposeful_moves(const Rules *rules, const Position *position, MoveSet moves);

/* The move to recommend out of `moves`. The proved result decides first, and then the points. An
 * attack that loses must be purposeful and clearly ahead, unless it is proved to be the best move.
 * `searched` is the best outlook found so far, and is returned if its move will do. */
Outlook advise(const Coach *coach, const Position *position, const Results *results, MoveSet moves,
               const Outlook *searched);
