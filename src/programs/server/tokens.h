/* Seat tokens, and who may see a match. A token is 128 random bits, too many to guess, so a plain
 * hash is enough to store. */
#pragma once

#include "store/web_seats.h"
#include "support/span.h"

Token token_new(void);
TokenHash token_hash(const Token *token);

/* The invitation for a host's friend. It is derived from the host's token, so that it can be sent
 * to the host again although only hashes are stored. It reveals nothing of that token. */
Token token_invitation(const Token *host);

/* Reads the hexadecimal digits of a token or a key, in either letter case. */
bool token_read(Span typed, Token *token);

/* The seat that a token or an invitation opens, or NO_SEAT. */
SeatId token_seat(const WebSeats *seats, const Token *token);

/* True if the match is listed, or if this is the unlisted match's key. */
bool key_opens(const WebSeats *seats, Span typed);
