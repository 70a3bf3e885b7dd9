/* What every C test includes: cmocka, a way to declare tests, and assertions on text. */
#pragma once

#include "support/list.h"
#include "support/text.h"

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* cmocka and support/error.h both define `fail`. The project's stays in force. */
#pragma push_macro("fail")
#undef fail
#include <cmocka.h>
#undef fail
#pragma pop_macro("fail")

void test_register(const char *name, CMUnitTestFunction function);

/* Declares a test, which registers itself so that none can be left out of a list. */
#define TEST(name)                                                                                 \
    static void name(void **state);                                                                \
    __attribute__((constructor)) static void register_##name(void) {                               \
        test_register(#name, name);                                                                \
    }                                                                                              \
    static void name(void **state __attribute__((unused)))

#define INVALID_UTF8 "caf\xE9"

#define assert_ok(call) assert_int_equal(call, UB_OK)
#define assert_bad_argument(call) assert_int_equal(call, UB_BAD_ARGUMENT)

/* On a failure, shows both strings. */
#define assert_contains(string, part)                                                              \
    assert_string_equal(strstr(string, part) ? (part) : (string), part)

/* For a function whose last parameter is a `char **`. */
#define assert_prints(expected, function, ...)                                                     \
    do {                                                                                           \
        char *printed = NULL;                                                                      \
        assert_ok(function(__VA_ARGS__, &printed));                                                \
        assert_string_equal(printed, expected);                                                    \
        free(printed);                                                                             \
    } while (0)

/* For a function whose last parameter is a `Text *`. */
#define assert_writes(expected, function, ...)                                                     \
    do {                                                                                           \
        Text written = {0};                                                                        \
        function(__VA_ARGS__, &written);                                                           \
        assert_string_equal(text_string(&written), expected);                                      \
        text_free(&written);                                                                       \
    } while (0)

/* For a function whose last parameter is an `Error *`. */
#define assert_refuses(part, function, ...)                                                        \
    do {                                                                                           \
        Error refusal = {.kind = ERROR_SYSTEM};                                                    \
        assert_false(function(__VA_ARGS__, &refusal));                                             \
        assert_contains(refusal.message, part);                                                    \
        assert_int_equal(refusal.kind, ERROR_REFUSED);                                             \
    } while (0)

#define assert_accepts(function, ...)                                                              \
    do {                                                                                           \
        Error refusal = {0};                                                                       \
        assert_string_equal(function(__VA_ARGS__, &refusal) ? "ok" : refusal.message, "ok");       \
    } while (0)

/* Checks that `equal` notices a change to one field of `copy`, a clone of `source`. */
#define assert_field_counts(equal, source, copy, field, other)                                     \
    do {                                                                                           \
        __typeof__(field) kept = (field);                                                          \
        (field) = (other);                                                                         \
        assert_false(equal(source, copy));                                                         \
        assert_false(equal(copy, source));                                                         \
        (field) = kept;                                                                            \
        assert_true(equal(source, copy));                                                          \
    } while (0)
