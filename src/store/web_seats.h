/* What is stored only for a match made over HTTP. Every call belongs inside a transaction. */
#pragma once

#include "store/matches.h"

/* In hexadecimal; empty for a computer's seat. */
typedef struct {
    char digits[65];
} TokenHash;

typedef struct {
    TokenHash token_hashes[PLAYERS];
    bool wants_delete[PLAYERS];
    uint32_t rematch; /* Its id, or 0. */
} WebSeats;

void store_insert_token(Store *store, uint32_t id, SeatId seat, const TokenHash *hash);
void store_mark_delete(Store *store, uint32_t id, SeatId seat);
void store_link_rematch(Store *store, uint32_t id, uint32_t rematch);

/* Fails with ERROR_MISSING unless that match was made over HTTP. */
bool store_load_web_seats(Store *store, uint32_t id, WebSeats *seats, Error *error);

/* The highest id, up to `highest`, of an unfinished web match with a computer in it; or 0. */
uint32_t store_latest_against_computer(Store *store, uint32_t highest);
