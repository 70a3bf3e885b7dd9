/* What is stored only for a match made over HTTP. Every call belongs inside a transaction. */
#pragma once

#include "store/matches.h"

enum { TOKEN_BYTES = 16 };

/* Both are in hexadecimal, and may be empty. */
typedef struct {
    char digits[2 * TOKEN_BYTES + 1];
} Token;

typedef struct {
    char digits[65];
} TokenHash;

/* What happens only once every person in the match has asked for it. These bits are stored. */
typedef enum { WISH_DELETE = 1, WISH_REMATCH = 2, WISH_TAKEBACK = 4, ALL_WISHES = 7 } Wish;

typedef enum { WISH_NONE, WISH_ASKED, WISH_DECLINED } WishState;

typedef struct {
    TokenHash token_hashes[PLAYERS]; /* Empty for a computer. */
    SeatId invited;                  /* The seat whose token is only an invitation, or NO_SEAT. */
    unsigned wishes[PLAYERS];
    unsigned declined[PLAYERS]; /* What a seat asked for, and the other seat said no to. */
    Token watch_key;            /* Empty unless the match is unlisted. */
    uint32_t rematch;           /* Its id, or 0. */
} WebSeats;

/* Writes the tokens, the invitation and the key, with no wishes. */
void store_save_web_seats(Store *store, uint32_t id, const WebSeats *seats);

void store_set_wish(Store *store, uint32_t id, SeatId seat, Wish wish, WishState state);

/* Clears those requests of both seats, open or declined. */
void store_drop_wishes(Store *store, uint32_t id, Wish wishes);

void store_link_rematch(Store *store, uint32_t id, uint32_t rematch);

/* Fails with ERROR_MISSING unless that match was made over HTTP. */
bool store_load_web_seats(Store *store, uint32_t id, WebSeats *seats, Error *error);

/* The highest id, up to `highest`, of an unfinished web match with a computer or a clock; or 0. */
uint32_t store_latest_needing_server(Store *store, uint32_t highest);
