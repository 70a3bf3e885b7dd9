#include "support/unicode.h"

#include <utf8proc.h>

bool unicode_is_space(int32_t character) {
    return utf8proc_category(character) == UTF8PROC_CATEGORY_ZS;
}

bool unicode_is_punctuation(int32_t character) {
    utf8proc_category_t category = utf8proc_category(character);
    return category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
}

bool unicode_is_unprintable(int32_t character) {
    switch (utf8proc_category(character)) {
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CO:
    case UTF8PROC_CATEGORY_CN:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME:
        return true;
    default:
        return false;
    }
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
