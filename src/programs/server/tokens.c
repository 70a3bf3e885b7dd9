#include "server/tokens.h"

#include <sodium.h>

Token token_invitation(const Token *host) {
    return token_derive(host, "invitation");
}

SeatId token_seat(const WebSeats *seats, const Token *token) {
    TokenHash hash = token_hash(token);
    for (SeatId seat = FIRST_SEAT; seat <= SECOND_SEAT; seat++) {
        if (sodium_memcmp(&hash, &seats->token_hashes[seat], sizeof hash) == 0) {
            return seat;
        }
    }
    return NO_SEAT;
}

bool key_opens(const WebSeats *seats, Span typed) {
    Token key;
    return !seats->watch_key.digits[0] ||
           (token_read(typed, &key) && sodium_memcmp(&key, &seats->watch_key, sizeof key) == 0);
}
