/* The secrets in links. A token is 128 random bits, too many to guess, so a plain hash is enough to
 * store. */
#pragma once

#include "support/span.h"

enum { TOKEN_BYTES = 16 };

/* A token and its hash are in hexadecimal, and may be empty strings. */
typedef struct {
    char digits[2 * TOKEN_BYTES + 1];
} Token;

typedef struct {
    char digits[65];
} TokenHash;

Token token_new(void);
TokenHash token_hash(const Token *token);

/* A token that only someone who has `secret` can work out. It reveals nothing of that secret, nor
 * of the tokens for other purposes. */
Token token_derive(const Token *secret, const char *purpose);

/* Reads the hexadecimal digits of a token, in either letter case. */
bool token_read(Span typed, Token *token);
