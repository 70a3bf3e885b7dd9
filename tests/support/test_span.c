#include "helpers/test.h"
#include "support/span.h"

static void assert_span(Span span, const char *expected) {
    assert_int_equal(span.length, strlen(expected));
    assert_memory_equal(span.start, expected, span.length);
}

TEST(trimming_drops_a_byte_order_mark_and_white_space) {
    assert_span(span_trim(span_of("\uFEFF \ta b\r\n")), "a b");
    assert_span(span_trim(span_of("  ")), "");
}

TEST(words_come_off_the_front_until_none_is_left) {
    Span rest = span_of(" one\ttwo ");
    assert_span(span_next_word(&rest), "one");
    assert_span(span_next_word(&rest), "two");
    assert_span(span_next_word(&rest), "");
}

TEST(splitting_counts_empty_parts_and_those_without_room) {
    Span parts[2];
    assert_int_equal(span_split(span_of("a//c/"), '/', parts, 2), 4);
    assert_span(parts[0], "a");
    assert_span(parts[1], "");
}

TEST(a_span_is_a_word_only_when_whole) {
    assert_true(span_is(span_of("ReSt"), "rEsT"));
    assert_false(span_is(span_of("res"), "rest"));
    assert_false(span_is(span_of("rests"), "rest"));
    assert_false(span_is((Span){"rest\0x", 6}, "rest"));
}

TEST(a_number_may_reach_its_limit) {
    uint64_t number = 0;
    assert_true(span_to_number(span_of("18446744073709551615"), UINT64_MAX, &number));
    assert_int_equal(number, UINT64_MAX);
    assert_true(span_to_number(span_of("007"), 7, &number));
    assert_int_equal(number, 7);
}

TEST(anything_else_is_refused_and_leaves_the_number_alone) {
    const char *forms[] = {"", "-1", "+1", " 1", "1.0", "0x1", "18446744073709551616"};
    uint64_t number = 42;
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_false(span_to_number(span_of(forms[i]), UINT64_MAX, &number));
    }
    assert_false(span_to_number(span_of("8"), 7, &number));
    assert_int_equal(number, 42);
}
