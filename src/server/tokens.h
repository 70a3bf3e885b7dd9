/* Seat tokens. Each is 128 random bits, too many to guess, so a plain hash is enough to store. */
#pragma once

#include "store/web_seats.h"

enum { TOKEN_BYTES = 16 };

/* In hexadecimal. */
typedef struct {
    char digits[2 * TOKEN_BYTES + 1];
} Token;

Token token_new(void);
TokenHash token_hash(const char *token);

/* The seat that a token opens, or NO_SEAT. */
SeatId token_seat(const WebSeats *seats, const char *token);
