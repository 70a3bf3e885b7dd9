#include "helpers/test.h"

#include <wchar.h>

TEST(additions_join_up_and_finishing_hands_them_over) {
    Text text = {0};
    text_add(&text, "a");
    text_add_bytes(&text, "bcd", 2);
    text_add_repeated(&text, '-', 3);
    text_add_repeated(&text, '!', -1);
    text_addf(&text, "%d", 42);
    assert_prints("abc---42", text_finish, &text);
    assert_null(text.data);
}

TEST(a_zeroed_or_cleared_text_is_empty) {
    Text text = {0};
    text_clear(&text);
    assert_string_equal(text_string(&text), "");
    text_add(&text, "old");
    text_clear(&text);
    assert_prints("", text_finish, &text);
}

TEST(the_first_failure_sticks) {
    Text text = {0};
    char *result = NULL;
    text_add(&text, "kept");
    text_fail(&text, UB_OVERFLOW);
    text_fail(&text, UB_NO_MEMORY);
    text_add(&text, " lost");
    assert_string_equal(text_string(&text), "kept");
    assert_int_equal(text_finish(&text, &result), UB_OVERFLOW);
    assert_null(result);
}

TEST(a_format_that_printf_cannot_produce_fails_the_text) {
    Text text = {0};
    text_add(&text, "kept");
    text_addf(&text, "%lc", (wint_t)0xD800);
    assert_bad_argument(text.status);
    assert_string_equal(text_string(&text), "kept");
    text_free(&text);
}
