#include "helpers/test.h"
#include "helpers/vectors.h"
#include "support/random.h"

#include <locale.h>
#include <math.h>
#include <underboss/print.h>

static double double_of(uint64_t bits) {
    double value = 0;
    memcpy(&value, &bits, sizeof value);
    return value;
}

static void check_double(char *const *cells) {
    double value = double_of(strtoull(cells[0], NULL, 16));
    assert_prints(cells[1], ub_double_debug, value);
    assert_prints(cells[2], ub_double_display, value);
}

TEST(doubles_print_as_in_rust) {
    check_each_row("floats.tsv", 3, check_double);
}

TEST(doubles_print_alike_whatever_the_decimal_point) {
    const char *locales[][2] = {{"U002C", ","}, {"U066B", "\u066B"}};
    setenv("LOCPATH", LOCALES_FOLDER, 1);
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        if (!setlocale(LC_NUMERIC, locales[i][0])) {
            skip();
        }
        assert_string_equal(localeconv()->decimal_point, locales[i][1]);
        check_each_row("floats.tsv", 3, check_double);
        setlocale(LC_NUMERIC, "C");
    }
}

static void assert_reads_back(ub_status (*print)(double, char **), double value) {
    char *text = NULL;
    assert_ok(print(value, &text));
    assert_true(strtod(text, NULL) == value);
    free(text);
}

TEST(random_doubles_read_back) {
    Random random = {1};
    for (unsigned i = 0; i < 3000; i++) {
        double value = double_of(random_next(&random));
        if (!isnan(value)) {
            assert_reads_back(ub_double_debug, value);
            assert_reads_back(ub_double_display, value);
        }
    }
}

static void check_string(char *const *cells) {
    char bytes[128];
    size_t length = 0;
    for (const char *hex = cells[0]; *hex; hex += 2) {
        bytes[length++] = (char)strtoul((char[]){hex[0], hex[1], '\0'}, NULL, 16);
    }
    assert_prints(cells[1], ub_string_debug, bytes, length);
}

TEST(strings_print_as_in_rust) {
    check_each_row("strings.tsv", 2, check_string);
}

TEST(a_zero_byte_has_a_short_escape) {
    assert_prints("\"a\\0b\"", ub_string_debug, "a\0b", 3);
}

TEST(unassigned_enclosing_and_paragraph_characters_are_escaped) {
    const char *string = "\U0010FFFF\u20DD\u2029";
    assert_prints("\"\\u{10ffff}\\u{20dd}\\u{2029}\"", ub_string_debug, string, strlen(string));
}

TEST(null_and_invalid_text_are_refused) {
    char *text = NULL;
    assert_bad_argument(ub_string_debug(NULL, 0, &text));
    assert_bad_argument(ub_string_debug(INVALID_UTF8, 4, &text));
    assert_bad_argument(ub_string_debug("é", 1, &text));
    assert_bad_argument(ub_string_debug("a", 1, NULL));
    assert_bad_argument(ub_double_debug(1, NULL));
    assert_bad_argument(ub_double_display(1, NULL));
    assert_null(text);
}
