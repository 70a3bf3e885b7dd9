/* Seat tokens, and who may see a match. A token is 128 random bits, too many to guess, so a plain
 * hash is enough to store. */
#pragma once

#include "store/web_seats.h"

Token token_new(void);
TokenHash token_hash(const char *token);

/* Whether a token that a client has made looks like ours. */
bool token_is_well_formed(const char *token);

/* The seat that a token or an invitation opens, or NO_SEAT. */
SeatId token_seat(const WebSeats *seats, const char *token);

/* Whether a match is listed, or else this is its key. */
bool key_opens(const WebSeats *seats, Span key);
