#include "support/amount.h"

#include <stdio.h>

Amount amount_of(uint32_t number) {
    char plain[12];
    int length = snprintf(plain, sizeof plain, "%u", number);
    Amount amount = {0};
    char *next = amount.digits;
    for (int i = 0; i < length; i++) {
        if (i > 0 && (length - i) % 3 == 0) {
            *next++ = ',';
        }
        *next++ = plain[i];
    }
    return amount;
}
