/* Finds the move that did most to lose a game. */
#pragma once

#include "coach/chance.h"

/* It is the loser's last move that missed a forced win, because that was their last sure chance to
 * win. If there is none, it is the move that lowered their chance of winning the most, as harm_of
 * measures it.
 *
 * Only the moves marked in `among` are considered, unless that is null. Returns the move's index,
 * or MAX_PLIES if no move did noticeable harm, or the loser gave up or ran out of time while ahead.
 */
unsigned find_turning_point(const Record *record, const Evaluation *evaluation,
                            const Chances *chances, const bool among[MAX_PLIES]);
