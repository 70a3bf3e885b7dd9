/* What is stored only for a match made over HTTP. Every call belongs inside a transaction. */
#pragma once

#include "match/lobby.h"
#include "store/matches.h"
#include "system/token.h"

typedef struct {
    /* An invited seat has the hash of its invitation. A computer has none. */
    TokenHash token_hashes[PLAYERS];
    Token watch_key; /* Empty unless the match is unlisted. */
    Lobby lobby;
} WebSeats;

/* Writes the tokens, the invitation and the key, and clears any requests. */
void store_save_web_seats(Store *store, uint32_t id, const WebSeats *seats);

/* Writes the requests of each seat whose requests differ from those in `before`. */
void store_save_requests(Store *store, uint32_t id, const Lobby *before, const Lobby *lobby);

void store_link_rematch(Store *store, uint32_t id, uint32_t rematch);

/* Fails with ERROR_MISSING unless that match was made over HTTP. */
bool store_load_web_seats(Store *store, uint32_t id, WebSeats *seats, Error *error);

/* The highest id, up to `highest`, of an unfinished web match with a computer or a clock; or 0. */
uint32_t store_latest_needing_server(Store *store, uint32_t highest);
