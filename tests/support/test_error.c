#include "helpers/test.h"
#include "support/error.h"
#include "support/utf8.h"

TEST(every_status_has_words) {
    assert_string_equal(ub_status_text(UB_OK), "ok");
    assert_string_equal(ub_status_text(UB_NO_MEMORY), "out of memory");
    assert_string_equal(ub_status_text(UB_OVERFLOW), "overflow");
    assert_string_equal(ub_status_text(UB_BAD_ARGUMENT), "bad argument");
    assert_string_equal(ub_status_text((ub_status)99), "unknown status");
}

TEST(a_prefix_keeps_the_kind_and_both_parts_are_made_safe) {
    Error error;
    assert_false(fail(&error, ERROR_MISSING, "no %s", "\x1B[2J"));
    assert_false(fail_within(&error, "file %s", "a\n"));
    assert_string_equal(error.message, "file a?: no ?[2J");
    assert_int_equal(error.kind, ERROR_MISSING);
}

TEST(a_message_that_is_cut_short_stays_valid) {
    Error error;
    error_set(&error, ERROR_REFUSED, "%*s李", (int)sizeof error.message - 2, "");
    assert_int_equal(strlen(error.message), sizeof error.message - 1);
    assert_true(utf8_is_valid(error.message));
}
