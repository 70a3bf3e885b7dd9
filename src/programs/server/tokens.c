#include "server/tokens.h"

#include <sodium.h>

static Token token_of_bytes(const unsigned char bytes[TOKEN_BYTES]) {
    Token token;
    sodium_bin2hex(token.digits, sizeof token.digits, bytes, TOKEN_BYTES);
    return token;
}

Token token_new(void) {
    unsigned char bytes[TOKEN_BYTES];
    randombytes_buf(bytes, sizeof bytes);
    return token_of_bytes(bytes);
}

Token token_invitation(const Token *host) {
    _Static_assert(sizeof host->digits - 1 == crypto_auth_hmacsha256_KEYBYTES,
                   "a token is the key");
    static const unsigned char purpose[] = "invitation";
    unsigned char bytes[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256(bytes, purpose, sizeof purpose - 1, (const unsigned char *)host->digits);
    return token_of_bytes(bytes);
}

bool token_read(Span typed, Token *token) {
    unsigned char bytes[TOKEN_BYTES];
    if (typed.length != 2 * sizeof bytes ||
        sodium_hex2bin(bytes, sizeof bytes, typed.start, typed.length, NULL, NULL, NULL) != 0) {
        return false;
    }
    *token = token_of_bytes(bytes);
    return true;
}

TokenHash token_hash(const Token *token) {
    unsigned char bytes[crypto_hash_sha256_BYTES];
    TokenHash hash;
    crypto_hash_sha256(bytes, (const unsigned char *)token->digits, sizeof token->digits - 1);
    sodium_bin2hex(hash.digits, sizeof hash.digits, bytes, sizeof bytes);
    return hash;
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
