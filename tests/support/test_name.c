#include "helpers/test.h"
#include "support/name.h"

static void assert_cleaned(const char *typed, const char *expected) {
    Name name = {0};
    assert_accepts(name_clean, typed, &name);
    assert_string_equal(name.text, expected);
    assert_true(name_is_safe(name.text));
}

static void assert_unfit(const char *typed, const char *message) {
    Name name;
    assert_refuses(message, name_clean, typed, &name);
}

static Text repeated(const char *piece, unsigned count) {
    Text text = {0};
    while (count-- > 0) {
        text_add(&text, piece);
    }
    return text;
}

TEST(a_name_is_trimmed_and_composed) {
    assert_cleaned("\uFEFF \tAnn  Lee\u00A0\u200B\r\n", "Ann  Lee");
    assert_cleaned("Joa\u0303o", "João");
}

TEST(a_name_is_not_blank_invalid_or_able_to_disturb_a_terminal) {
    assert_unfit("", "cannot be empty");
    assert_unfit(" \u3000", "cannot be empty");
    assert_unfit(INVALID_UTF8, "'caf?' is not valid UTF-8");
    assert_unfit("\x01z", "'?z' has a control or direction character (U+0001)");
    assert_unfit("a\nb", "(U+000A)");
    assert_unfit("a\u200Fb", "(U+200F)");
}

TEST(the_limit_is_64_characters_after_composing) {
    Text texts[] = {repeated("🍎", 64), repeated("a\u0303", 64), repeated("ã", 64),
                    repeated("a", 65), repeated("a", 5000)};
    assert_cleaned(texts[0].data, texts[0].data);
    assert_cleaned(texts[1].data, texts[2].data);
    assert_unfit(texts[3].data, "too long: the limit is 64 characters");
    assert_unfit(texts[4].data, "too long: the limit is 64 characters");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(&texts[i]);
    }
}

TEST(a_stored_name_may_be_unsafe) {
    assert_false(name_is_safe(""));
    assert_false(name_is_safe("\x1B[2J"));
    assert_false(name_is_safe(INVALID_UTF8));
}

TEST(names_match_in_any_case_but_accents_count) {
    assert_true(names_match("JOÃO", "joão"));
    assert_true(names_match("Straße", "STRASSE"));
    assert_false(names_match("João", "Joao"));
}

TEST(names_that_cannot_be_folded_are_compared_by_bytes) {
    assert_true(names_match(INVALID_UTF8, INVALID_UTF8));
    assert_false(names_match("caf", INVALID_UTF8));
}

TEST(a_new_name_has_something_to_see_but_a_stored_one_need_not) {
    static const char *const unseen[] = {"\u2060",       "\u3164", "\u115F\u1160",
                                         "\uFFA0",       "\u2800", "\u00AD",
                                         "\u200D\uFE0F", "\u0301", "\u2060 \u2060"};
    for (size_t i = 0; i < COUNT_OF(unseen); i++) {
        Name name;
        assert_unfit(unseen[i], "only of invisible characters");
        assert_accepts(name_tidy, unseen[i], MAX_NAME_CHARACTERS, &name);
    }
    assert_cleaned("👩\u200D🍳", "👩\u200D🍳");
    assert_cleaned("?", "?");
}

TEST(two_new_names_do_not_look_alike) {
    static const char *const twins[] = {"ANN LEE",      "Ann\u200B Lee", "A\u00ADnn lee",
                                        "Ann\u00A0Lee", "Ann  Lee",      "Ann Lee\u2060",
                                        "Ann Lee\u3164"};
    for (size_t i = 0; i < COUNT_OF(twins); i++) {
        assert_refuses("are the same name", names_check_distinct, "Ann Lee", twins[i]);
    }
    assert_accepts(names_check_distinct, "Ann Lee", "AnnLee");
    assert_accepts(names_check_distinct, "João", "Joao");
}
