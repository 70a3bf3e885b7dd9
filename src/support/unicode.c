#include "support/unicode.h"

#include <utf8proc.h>

size_t unicode_decode(const char *text, size_t length, int32_t *character) {
    utf8proc_ssize_t size =
        utf8proc_iterate((const uint8_t *)text, (utf8proc_ssize_t)length, character);
    return size > 0 ? (size_t)size : 0;
}

bool unicode_is_space(int32_t character) {
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

bool unicode_is_punctuation(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
}

bool unicode_is_unprintable(int32_t character) {
    static const bool unprintable[UTF8PROC_CATEGORY_CO + 1] = {
        [UTF8PROC_CATEGORY_CC] = true, [UTF8PROC_CATEGORY_CF] = true, [UTF8PROC_CATEGORY_CO] = true,
        [UTF8PROC_CATEGORY_CN] = true, [UTF8PROC_CATEGORY_ZL] = true, [UTF8PROC_CATEGORY_ZP] = true,
        [UTF8PROC_CATEGORY_ZS] = true, [UTF8PROC_CATEGORY_MN] = true, [UTF8PROC_CATEGORY_ME] = true,
    };
    return unprintable[utf8proc_category(character)];
}

int unicode_width(int32_t character) {
    return utf8proc_charwidth(character);
}

char *unicode_normalise(const char *text, size_t length, unsigned changes) {
    int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE |
                  (changes & FOLD_CASE ? UTF8PROC_CASEFOLD : 0) |
                  (changes & DROP_INVISIBLE ? UTF8PROC_IGNORE : 0) |
                  (changes & DROP_ACCENTS ? UTF8PROC_STRIPMARK : 0);
    uint8_t *result = NULL;
    utf8proc_map((const uint8_t *)text, (utf8proc_ssize_t)length, &result,
                 (utf8proc_option_t)options);
    return (char *)result;
}
