/* Finds the move that did most to lose a game. */
#pragma once

#include "coach/chance.h"

/* It is the loser's last move that missed a forced win, since they never had one again. If there is
 * none, it is their move that lost the greatest chance of winning.
 *
 * Only the moves marked in `among` are considered, unless that is null. Returns the move's index,
 * or MAX_PLIES if the loser made no mistake, or gave up or ran out of time while ahead. */
unsigned find_turning_point(const Record *record, const Evaluation *evaluation,
                            const Chances *chances, const bool among[MAX_PLIES]);
