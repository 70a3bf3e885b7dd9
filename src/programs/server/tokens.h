/* Seat tokens, and who may see a match. */
#pragma once

#include "store/web_seats.h"
#include "support/span.h"

/* The invitation for a host's friend. It is derived from the host's token, so that it can be sent
 * to the host again although only hashes are stored. It reveals nothing of that token. */
Token token_invitation(const Token *host);

/* The seat that a token or an invitation opens, or NO_SEAT. */
SeatId token_seat(const WebSeats *seats, const Token *token);

/* True if the match is listed, or if this is the unlisted match's key. */
bool key_opens(const WebSeats *seats, Span typed);
