#include "scenario/values.h"

#include "core/laws.h"
#include "support/amount.h"
#include "support/name.h"
#include "support/spelling.h"

#include <string.h>

bool keys_match(const char *typed, const char *known) {
    for (;; typed++, known++) {
        typed += strspn(typed, "_- \t\r\n");
        known += strspn(known, "_");
        if (!*known || ascii_lower(*typed) != *known) {
            return !*known && !*typed;
        }
    }
}

/* Returns the known key that `typed` stands for, or null. A key with one typo is reported, but is
 * still returned as the key that it is near, so that its value gets checked in the same run. */
static const char *key_meant(Problems *problems, const Field *object, const char *typed,
                             const char *const *keys) {
    Spelling spelling = {.typed = span_of(typed)};
    for (const char *const *known = keys; *known; known++) {
        if (keys_match(typed, *known)) {
            return *known;
        }
        spelling_offer(&spelling, *known);
    }
    field_unknown_key(object, typed, keys, &problems->latest);
    problems_check(problems, false);
    bool is_typo = spelling.nearest && spelling.distance <= SPELLING_ONE_TYPO &&
                   !value_get(object->json, spelling.nearest);
    return is_typo ? spelling.nearest : NULL;
}

bool take_object(Problems *problems, const Field *field, const char *const *keys) {
    if (!value_is(field->json, VALUE_OBJECT)) {
        return expected(problems, field, "an object");
    }
    const char *typed = NULL;
    bool has_memory = true;
    for (void *cursor = NULL; has_memory && (typed = value_next_key(field->json, &cursor));) {
        const char *key = key_meant(problems, field, typed, keys);
        if (key && strcmp(key, typed) == 0) {
            continue;
        }
        if (key && value_get(field->json, key)) {
            problem(problems, "%s: it is given twice", field_key(field, key).path);
            key = NULL;
        }
        has_memory = value_rename(field->json, typed, key);
    }
    return problems_check(problems, has_memory || fail_no_memory(&problems->latest));
}

bool take_list(Problems *problems, const Field *field, size_t fewest, size_t most) {
    return problems_check(problems, field_array(field, fewest, most, &problems->latest));
}

bool take_string(Problems *problems, const Field *field, const char **string) {
    return problems_check(problems, field_string(field, string, &problems->latest));
}

bool take_number(Problems *problems, const Field *field, uint32_t low, uint32_t high,
                 uint32_t *number) {
    const char *typed = value_string(field->json);
    uint64_t amount = 0;
    if (typed && amount_read(span_of(typed), &amount) && amount >= low && amount <= high) {
        *number = (uint32_t)amount;
        return true;
    }
    return problems_check(problems, field_number(field, low, high, number, &problems->latest));
}

bool take_optional(Problems *problems, const Field *object, const char *key, uint32_t low,
                   uint32_t high, uint32_t *number) {
    Field field = field_key(object, key);
    return !field.json || take_number(problems, &field, low, high, number);
}

bool take_optional_real(Problems *problems, const Field *object, const char *key, double high,
                        double *value) {
    Field field = field_key(object, key);
    if (!field.json) {
        return true;
    }
    double given = value_number(field.json);
    if (!value_is(field.json, VALUE_NUMBER) || given < 0 || given > high) {
        return expected(problems, &field, "a number from 0 to %g", high);
    }
    *value = given;
    return true;
}

bool take_title(Problems *problems, const Field *field, char *title) {
    const char *typed = NULL;
    Name name;
    if (!take_string(problems, field, &typed)) {
        return false;
    }
    if (!name_tidy(typed, MAX_TITLE_CHARACTERS, &name, &problems->latest)) {
        return problems_check(problems, fail_within(&problems->latest, "%s", field->path));
    }
    memcpy(title, name.text, strlen(name.text) + 1);
    return true;
}

bool take_role(Problems *problems, const Field *field, unsigned *power) {
    const char *typed = value_string(field->json);
    for (unsigned known = LOWEST_POWER; typed && known <= HIGHEST_POWER; known++) {
        if (span_is(span_trim(span_of(typed)), role_name(role_of_power(known)))) {
            *power = known;
            return true;
        }
    }
    return expected(problems, field, "Underboss, Caporegime, Soldier or Associate");
}
