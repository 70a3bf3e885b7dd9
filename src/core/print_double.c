/* Doubles as Rust prints them. */
#include "core/print.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <underboss/print.h>

enum {
    EXACT_DECIMALS = 770, /* No double has more significant decimal digits. */
    ENOUGH_DIGITS = 17,   /* This many digits identify any double exactly. */
};

/* The value `significand` * 10^`exponent`. */
typedef struct {
    uint64_t significand;
    int exponent;
} Decimal;

/* Stores the leading digits of the exact value, and returns the power of ten of the first. */
static int leading_digits(double magnitude, uint8_t digits[ENOUGH_DIGITS + 1]) {
    char exact[EXACT_DECIMALS + 32];
    snprintf(exact, sizeof exact, "%.*e", EXACT_DECIMALS, magnitude);
    /* The decimal point is the locale's, and may be several bytes, so look only for digits. */
    const char *cursor = exact;
    for (int count = 0; count <= ENOUGH_DIGITS; cursor++) {
        if (*cursor >= '0' && *cursor <= '9') {
            digits[count++] = (uint8_t)(*cursor - '0');
        }
    }
    return (int)strtol(strrchr(exact, 'e') + 1, NULL, 10);
}

static bool reads_back(Decimal decimal, double magnitude) {
    char written[48];
    snprintf(written, sizeof written, "%" PRIu64 "e%d", decimal.significand, decimal.exponent);
    return strtod(written, NULL) == magnitude;
}

/* Finds the fewest digits that parse back to `magnitude`. At each length it tries rounding both
 * ways: at a power of two the doubles below are closer together than those above, so the nearer
 * decimal can fail where the farther one works. */
static Decimal shortest_decimal(double magnitude) {
    uint8_t digits[ENOUGH_DIGITS + 1];
    Decimal below = {0, leading_digits(magnitude, digits) + 1};
    for (int length = 1;; length++) {
        below = (Decimal){below.significand * 10 + digits[length - 1], below.exponent - 1};
        Decimal above = {below.significand + 1, below.exponent};
        bool round_up = digits[length] >= 5;
        Decimal nearer = round_up ? above : below;
        Decimal farther = round_up ? below : above;
        if (length == ENOUGH_DIGITS || reads_back(nearer, magnitude)) {
            return nearer;
        }
        if (reads_back(farther, magnitude)) {
            return farther;
        }
    }
}

/* `point` is the number of digits before the decimal point. */
static void print_positional(Text *text, const char *digits, int point, const char *whole_suffix) {
    int count = (int)strlen(digits);
    if (point <= 0) {
        text_add(text, "0.");
        text_add_repeated(text, '0', -point);
        text_add(text, digits);
    } else if (point < count) {
        text_addf(text, "%.*s.%s", point, digits, digits + point);
    } else {
        text_add(text, digits);
        text_add_repeated(text, '0', point - count);
        text_add(text, whole_suffix);
    }
}

static void print_magnitude(Text *text, double magnitude, bool debug) {
    Decimal decimal = shortest_decimal(magnitude);
    if (decimal.significand == 10) { /* A lone 9 was rounded up. */
        decimal = (Decimal){1, decimal.exponent + 1};
    }
    char digits[24];
    int point = snprintf(digits, sizeof digits, "%" PRIu64, decimal.significand) + decimal.exponent;
    if (debug && magnitude != 0 && (magnitude < 1e-4 || magnitude >= 1e16)) {
        print_positional(text, digits, 1, "");
        text_addf(text, "e%d", point - 1);
    } else {
        print_positional(text, digits, point, debug ? ".0" : "");
    }
}

static void print_double(Text *text, double value, bool debug) {
    if (isnan(value)) {
        text_add(text, "NaN");
        return;
    }
    if (signbit(value)) {
        text_add(text, "-");
        value = -value;
    }
    if (isinf(value)) {
        text_add(text, "inf");
    } else {
        print_magnitude(text, value, debug);
    }
}

void print_double_debug(Text *text, double value) {
    print_double(text, value, true);
}

void print_double_display(Text *text, double value) {
    print_double(text, value, false);
}

ub_status ub_double_debug(double value, char **text) {
    Text built = {0};
    print_double_debug(&built, value);
    return text_finish(&built, text);
}

ub_status ub_double_display(double value, char **text) {
    Text built = {0};
    print_double_display(&built, value);
    return text_finish(&built, text);
}
