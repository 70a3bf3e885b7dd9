#include "helpers/test.h"
#include "support/spelling.h"

static Spelling nearest_to(const char *typed) {
    const char *candidates[] = {"rest", "recruit", "conquer"};
    Spelling spelling = {.typed = span_of(typed)};
    for (size_t i = 0; i < COUNT_OF(candidates); i++) {
        spelling_offer(&spelling, candidates[i]);
    }
    return spelling;
}

TEST(a_wrong_missing_added_or_swapped_letter_is_one_slip) {
    const char *typos[] = {"recruot", "rcruit", "recruits", "RECRIUT"};
    for (size_t i = 0; i < COUNT_OF(typos); i++) {
        assert_string_equal(nearest_to(typos[i]).nearest, "recruit");
        assert_int_equal(nearest_to(typos[i]).distance, SPELLING_ONE_TYPO);
    }
}

TEST(a_word_cut_short_is_nearer_than_a_slip_and_the_first_of_equals_stays) {
    assert_string_equal(nearest_to("co").nearest, "conquer");
    assert_true(nearest_to("co").distance < SPELLING_ONE_TYPO);
    assert_string_equal(nearest_to("re").nearest, "rest");
}

TEST(a_very_long_word_is_compared_by_its_start) {
    char typed[1000] = "conquer";
    memset(typed + 7, 'x', sizeof typed - 8);
    assert_string_equal(nearest_to(typed).nearest, "conquer");
}
