#include "system/token.h"

#include <sodium.h>
#include <string.h>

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

Token token_derive(const Token *secret, const char *purpose) {
    _Static_assert(sizeof secret->digits - 1 == crypto_auth_hmacsha256_KEYBYTES,
                   "a token is the key");
    unsigned char bytes[crypto_auth_hmacsha256_BYTES];
    crypto_auth_hmacsha256(bytes, (const unsigned char *)purpose, strlen(purpose),
                           (const unsigned char *)secret->digits);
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
