/* The referee's calls for matches made over HTTP, on the same terms as those of referee.h. */
#pragma once

#include "referee/referee.h"
#include "store/web_seats.h"

typedef struct {
    StoredMatch stored;
    WebSeats seats;
} WebMatch;

/* A zeroed one is fine. */
static inline void web_match_free(WebMatch *web) {
    match_free(&web->stored.match);
}

/* Stores a match that match_start has built, with the token hashes of its people. */
bool referee_register_web(Store *store, WebMatch *web, Error *error);

/* Fails with ERROR_MISSING for a match that was made elsewhere. Of an unreadable match, the seats
 * are still loaded. `known` is null, or an earlier state of it whose finished games are trusted. */
bool referee_load_web(Store *store, uint32_t id, const StoredMatch *known, WebMatch *web,
                      Error *error);

/* Gives the invited seat to a person, and to a token in place of the invitation. */
bool referee_join(Store *store, WebMatch *web, const Seat *person, const TokenHash *token,
                  Error *error);

/* Starts the match's one rematch, unless it has it already: the same seats, tokens and rules, on
 * `deal`. Fails with ERROR_STALE until the match is over. */
bool referee_rematch(Store *store, WebMatch *web, uint32_t deal, Error *error);

/* These note a seat's wish, and grant it once every person in the match has it. */
bool referee_ask_rematch(Store *store, WebMatch *web, SeatId seat, uint32_t deal, Error *error);

/* A takeback is of the last move of whoever asked first. It fails with ERROR_STALE unless it undoes
 * so many `moves`. That number differs between the seats, so a caller who gives it cannot agree to
 * the rival's takeback by accident. */
enum { ANY_TAKEBACK = 0 };
bool referee_ask_takeback(Store *store, WebMatch *web, SeatId seat, unsigned moves, Error *error);

/* This needs only the seats, so a damaged match can go too. */
bool referee_ask_delete(Store *store, uint32_t id, WebSeats *seats, SeatId seat, bool *deleted,
                        Error *error);

/* Withdraws the seat's own request, or declines the other seat's. A declined request stays on
 * record until its asker withdraws it, somebody asks again, or play goes on. */
bool referee_drop_wish(Store *store, WebMatch *web, SeatId seat, Wish wish, Error *error);
