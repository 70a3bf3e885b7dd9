/* The one way to start and change a stored match. Each call is one transaction, and is on disk when
 * it returns. `match` is the caller's copy, which a call brings up to date before it decides.
 * After ERROR_SYSTEM or ERROR_MISSING that copy is fit only for match_free. */
#pragma once

#include "match/match.h"
#include "store/matches.h"
#include "support/name.h"
#include "support/span.h"

/* The moment that a request was made for. If the match has moved on, the request is stale. */
typedef struct {
    size_t game; /* From 0. */
    unsigned ply;
} Turn;

/* The present moment of a match on the board. */
Turn referee_turn(const Match *match);

/* Fails with ERROR_STALE unless `turn` is the present moment of this copy. */
bool referee_check_turn(const Match *match, Turn turn, Error *error);

/* The level of the computer that is to move, or HUMAN if none is. */
unsigned referee_computer_to_move(const Match *match);

/* Fills in the names and levels of a setup from what was typed: a name, or `computer:LEVEL`.
 * The setup borrows `names`. */
bool referee_seat_players(const char *const typed[PLAYERS], Name names[PLAYERS], MatchSetup *setup,
                          Error *error);

/* The level in `computer:LEVEL`, or HUMAN for any other text. False for a level that we lack. */
bool referee_read_level(const char *typed, unsigned *level, Error *error);

/* Stores a match that match_start or an import has built, and gives it its id. */
bool referee_register(Store *store, Match *match, Error *error);

bool referee_load(Store *store, uint32_t id, Match *match, Error *error);

/* Fails with ERROR_STALE if `turn` has passed, and ERROR_REFUSED if the move is not legal. */
bool referee_move(Store *store, Match *match, Turn turn, Span move, Error *error);

/* The player in `seat` gives up game `game`. Fails with ERROR_STALE if that game has ended. */
bool referee_resign(Store *store, Match *match, size_t game, unsigned seat, Error *error);

/* Gives a scoreboard's game to the player of that name, in any letter case. */
bool referee_score(Store *store, Match *match, const char *name, Error *error);

bool referee_delete(Store *store, uint32_t id, Error *error);
