/* Which moves are proved to win or lose the game. A result outranks any number of points, since a
 * win and a loss can be only half a point apart. */
#pragma once

#include "coach/coach.h"

typedef struct Prover Prover; /* See proof.h. */

/* For the mover, with best play by both sides. */
typedef enum { LOSES = -1, UNPROVED, WINS } Result;

/* What is proved about the legal moves in one position. */
typedef struct {
    MoveSet wins;
    MoveSet losses;
    MoveSet wipe_outs; /* Those wins and losses in which a player's mob is wiped out. */
} Results;

/* Proves what it can, within a budget that is proportional to the coach's nodes. The game may be
 * over. */
Results prove_results(const Coach *coach, Prover *prover, const Position *position);

/* Finds which of `moves` win by force. False if the end is too far off, or the budget runs out. */
bool prove_wins(const Coach *coach, const Position *position, MoveSet moves, MoveSet *wins);

static inline Result result_of(const Results *results, Move move) {
    return moves_have(results->wins, move)     ? WINS
           : moves_have(results->losses, move) ? LOSES
                                               : UNPROVED;
}

/* Those of `moves` that have the best result among them. */
MoveSet moves_with_best_result(const Results *results, MoveSet moves);

/* Corrects a searched lead that disagrees with the proved result of the outlook's move. */
Outlook agree_with_result(const Coach *coach, const Results *results, Outlook outlook);
