/* Writing and reading numbers with thousands separators. */
#pragma once

#include "support/span.h"

/* A number with commas between its thousands, such as "46,000". */
typedef struct {
    char digits[16];
} Amount;

Amount amount_of(uint32_t number);
#define AMOUNT(number) amount_of(number).digits

/* Reads a whole amount as people write it: "30000", "30,000", "30 000", "30k" or "1.5m". */
bool amount_read(Span typed, uint64_t *number);
