#include "helpers/test.h"
#include "support/utf8.h"

TEST(overlong_surrogate_cut_and_too_high_sequences_are_invalid) {
    const char *forms[] = {NULL,           "\x80",     "\xC0\xAF",
                           "\xED\xA0\x80", "\xE2\x82", "\xF4\x90\x80\x80"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        assert_false(utf8_is_valid(forms[i]));
    }
    assert_true(utf8_is_valid(""));
    assert_true(utf8_is_valid("aé李🍎"));
}

TEST(controls_line_breaks_and_direction_marks_are_unsafe_but_their_neighbours_are_not) {
    const int32_t ranges[][2] = {
        {0x7F, 0x9F}, {0x061C, 0x061C}, {0x200E, 0x200F}, {0x2028, 0x202E}, {0x2066, 0x2069}};
    for (size_t i = 0; i < COUNT_OF(ranges); i++) {
        for (int32_t character = ranges[i][0]; character <= ranges[i][1]; character++) {
            assert_true(utf8_is_unsafe(character));
        }
        assert_false(utf8_is_unsafe(ranges[i][0] - 1));
        assert_false(utf8_is_unsafe(ranges[i][1] + 1));
    }
}

TEST(making_safe_replaces_each_bad_character_with_one_mark) {
    char string[] = "\x1F é\u2028李\xFF!";
    utf8_make_safe(string);
    assert_string_equal(string, "? é?李?!");
}
