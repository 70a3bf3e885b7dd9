/* Why a move cannot be made. */
#pragma once

#include "game/position.h"
#include "support/error.h"

/* The reason, in words for the mover, why a move of these rules is not legal. */
void write_refusal(const Rules *rules, const Position *position, Move move, Text *text);

/* Checks that such a move is legal. The error gives the reason. */
bool move_check(const Rules *rules, const Position *position, Move move, Error *error);

/* An amount with its thousands set apart: "46,000". */
typedef struct {
    char digits[16];
} Amount;

Amount amount_of(uint32_t number);
#define AMOUNT(number) amount_of(number).digits
