/* Numbers as people read them. */
#pragma once

#include <stdint.h>

/* An amount with its thousands set apart: "46,000". */
typedef struct {
    char digits[16];
} Amount;

Amount amount_of(uint32_t number);
#define AMOUNT(number) amount_of(number).digits
