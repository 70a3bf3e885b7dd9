/* Rebuilding a match from data that is not trusted: a database row or an imported file. For each
 * game in turn, pass each move and then the ending. Errors name the game and the move. */
#pragma once

#include "match/match.h"
#include "support/span.h"

bool replay_move(Match *match, size_t game, Span text, Error *error);

/* Replays several moves, separated by spaces. */
bool replay_moves(Match *match, size_t game, Span moves, Error *error);

/* Checks the recorded ending against the moves. An ending that moves cannot show, such as a
 * resignation, is applied instead. */
bool replay_ending(Match *match, size_t game, Ending ending, SeatId winner, Error *error);

/* The inverse of ending_name. */
bool ending_read(const char *name, Ending *ending, Error *error);
