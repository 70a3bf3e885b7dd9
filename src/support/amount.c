#include "support/amount.h"

Amount amount_of(uint32_t number) {
    unsigned digits = 1;
    for (uint32_t rest = number; rest >= 10; rest /= 10) {
        digits++;
    }
    Amount amount = {0};
    char *next = amount.digits + digits + (digits - 1) / 3;
    for (unsigned i = 0; i < digits; i++, number /= 10) {
        if (i > 0 && i % 3 == 0) {
            *--next = ',';
        }
        *--next = (char)('0' + number % 10);
    }
    return amount;
}

/* Reads digits that may be grouped in threes, by one kind of separator throughout. */
static bool read_grouped(Span digits, uint64_t *number) {
    enum { MOST_GROUPS = 4 };
    Span groups[MOST_GROUPS];
    size_t count = 1;
    for (const char *mark = ", _'"; *mark && count == 1; mark++) {
        count = span_split(digits, *mark, groups, MOST_GROUPS);
    }
    if (count > MOST_GROUPS || !span_to_number(groups[0], count > 1 ? 999 : UINT32_MAX, number)) {
        return false;
    }
    for (size_t i = 1; i < count; i++) {
        uint64_t group = 0;
        if (groups[i].length != 3 || !span_to_number(groups[i], 999, &group)) {
            return false;
        }
        *number = *number * 1000 + group;
    }
    return true;
}

/* A decimal point is accepted only with k or m after it, since "30.000" means thirty in some
 * countries and thirty thousand in others. */
bool amount_read(Span typed, uint64_t *number) {
    typed = span_trim(typed);
    char suffix = (char)(typed.length > 0 ? ascii_lower(typed.start[typed.length - 1]) : 0);
    uint64_t unit = suffix == 'k' ? 1000 : suffix == 'm' ? 1000000 : 1;
    Span parts[2] = {0};
    size_t count =
        span_split(span_trim((Span){typed.start, typed.length - (unit > 1)}), '.', parts, 2);
    uint64_t fraction = 0;
    if (count > 2 || !read_grouped(parts[0], number) ||
        (count == 2 && !span_to_number(parts[1], unit, &fraction))) {
        return false;
    }
    *number *= unit;
    for (size_t place = 0; place < parts[1].length; place++) {
        unit /= 10;
    }
    *number += fraction * unit;
    return unit > 0;
}
