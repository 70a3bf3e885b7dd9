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
 * are still loaded. */
bool referee_load_web(Store *store, uint32_t id, WebMatch *web, Error *error);

/* Starts the match's one rematch, unless it has it already: the same seats, tokens and rules, on
 * `deal`. Fails with ERROR_STALE until the match is over. */
bool referee_rematch(Store *store, WebMatch *web, uint32_t deal, Error *error);

/* Notes that `seat` wants the match deleted, and deletes it once every person in it does. It needs
 * only the seats, so a damaged match can go too. */
bool referee_ask_delete(Store *store, uint32_t id, WebSeats *seats, SeatId seat, bool *deleted,
                        Error *error);
