/* Numbers as people read them. */
#pragma once

#include "support/span.h"

/* An amount with its thousands set apart: "46,000". */
typedef struct {
    char digits[16];
} Amount;

Amount amount_of(uint32_t number);
#define AMOUNT(number) amount_of(number).digits

/* Reads a whole amount as people write it: "30000", "30,000", "30 000", "30k" or "1.5m". */
bool amount_read(Span typed, uint64_t *number);
