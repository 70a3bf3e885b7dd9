/* How a game ends for one player, as a number that they want to be high. A win by N points is N +
 * 1, so a win on the tie-break is 1. A loss is the negative of the rival's win, and no verdict is
 * 0.
 */
#pragma once

#include "game/position.h"

/* A wipe-out is worth WIPE_OUT_VERDICT less its ply, so it beats any margin, and a quick one beats
 * a slow one. */
enum { WIPE_OUT_VERDICT = 32000, WIDEST_VERDICT = WIPE_OUT_VERDICT - MAX_PLIES - 1 };

HOT_INLINE int verdict_of_lead(int64_t lead, bool wins_tie) {
    int64_t verdict = lead > 0 || (lead == 0 && wins_tie) ? lead + 1 : lead - 1;
    return verdict > WIDEST_VERDICT    ? WIDEST_VERDICT
           : verdict < -WIDEST_VERDICT ? -WIDEST_VERDICT
                                       : (int)verdict;
}

/* For the player who would move next, in a game that is over. */
HOT_INLINE int final_verdict(const Position *position) {
    unsigned mover = position_mover(position);
    bool wins = position_leader(position) == (int)mover;
    if (position_has_wipe_out(position)) {
        return (WIPE_OUT_VERDICT - (int)position->ply) * (wins ? 1 : -1);
    }
    return verdict_of_lead(
        (int64_t)position->players[mover].score - position->players[mover ^ 1].score, wins);
}
