#include "server/tokens.h"

#include <sodium.h>
#include <string.h>

Token token_new(void) {
    unsigned char bytes[TOKEN_BYTES];
    Token token;
    randombytes_buf(bytes, sizeof bytes);
    sodium_bin2hex(token.digits, sizeof token.digits, bytes, sizeof bytes);
    return token;
}

TokenHash token_hash(const char *token) {
    unsigned char bytes[crypto_hash_sha256_BYTES];
    TokenHash hash;
    crypto_hash_sha256(bytes, (const unsigned char *)token, strlen(token));
    sodium_bin2hex(hash.digits, sizeof hash.digits, bytes, sizeof bytes);
    return hash;
}

SeatId token_seat(const WebSeats *seats, const char *token) {
    TokenHash hash = token_hash(token);
    for (SeatId seat = FIRST_SEAT; seat <= SECOND_SEAT; seat++) {
        if (sodium_memcmp(&hash, &seats->token_hashes[seat], sizeof hash) == 0) {
            return seat;
        }
    }
    return NO_SEAT;
}

bool token_is_well_formed(const char *token) {
    size_t length = sizeof(Token) - 1;
    return strlen(token) == length && strspn(token, "0123456789abcdef") == length;
}

bool key_opens(const WebSeats *seats, Span key) {
    size_t length = strlen(seats->watch_key.digits);
    return length == 0 ||
           (key.length == length && sodium_memcmp(key.start, seats->watch_key.digits, length) == 0);
}
