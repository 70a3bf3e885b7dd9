/* Whether a request is allowed now. One that was made for a moment that has passed is ERROR_STALE.
 */
#pragma once

#include "match/match.h"

/* A moment as people count it. Unlike a Revision, it can come round again. */
typedef struct {
    size_t game; /* From 0. */
    unsigned ply;
} Turn;

/* The present moment of a match on the board. */
Turn match_turn(const Match *match);

bool match_check_turn(const Match *match, Turn turn, Error *error);

/* These check, and then change the match. `spent` is the mover's time, in milliseconds. */
bool match_request_move(Match *match, Revision revision, Move move, uint32_t spent, Error *error);
bool match_request_time_out(Match *match, Revision revision, Error *error);
bool match_request_resign(Match *match, size_t game, SeatId seat, Error *error);

/* Takes back the seat's last move and any reply. */
bool match_request_takeback(Match *match, Revision revision, SeatId seat, Error *error);
bool match_check_takeback(const Match *match, SeatId seat, Error *error);

/* How many moves that would undo: 1 or 2, or 0 if the seat has none to take back. */
unsigned match_takeback_moves(const Match *match, SeatId seat);

/* Records a hint on the move that it was worked out for. If this fails, do not show the hint. */
bool match_request_hint(Match *match, Revision revision, Error *error);

/* Gives a scoreboard's game to the player of that name. */
bool match_request_score(Match *match, const char *name, Error *error);
