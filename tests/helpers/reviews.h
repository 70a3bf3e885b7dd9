/* What the tests of reviews share. All of it is under the standard rules. */
#pragma once

#include "coach/review.h"

Coach quick_coach(void);

/* A game of moves, given with spaces between, each of which must be legal. */
Record game_from(Position position, const char *moves);

Review review_of(const Coach *coach, const Record *record);
