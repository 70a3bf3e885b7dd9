#include "balance/sweep.h"

#include <stdio.h>
#include <string.h>

bool sweep_rules(const Sweep *sweep, unsigned index, const Rules *rules, Rules *varied,
                 Error *error) {
    *varied = *rules;
    return scenario_change(varied, span_of(sweep->key), sweep->values[index], error) ||
           fail_within(error, "--sweep %s=%s", sweep->key, sweep->typed[index]);
}

static bool refuse_form(Error *error) {
    return fail(error, ERROR_USAGE,
                "--sweep is KEY=A,B,C with 1 to %d values, such as city_price=8k,10k", MAX_SWEEP);
}

static bool starts_with_group(const char *text) {
    return text[0] == ',' && strspn(text + 1, "0123456789") == 3;
}

/* Commas separate the values, except before a group of thousands that starts with 0, as in 8,000.
 * If the list has ", " anywhere, a comma before three digits is always part of a number. */
static size_t length_of_value(const char *text, bool is_spaced) {
    if (text[0] == '"' && strchr(text + 1, '"')) {
        return (size_t)(strchr(text + 1, '"') - text) + 1;
    }
    size_t length = strcspn(text, ",");
    while (starts_with_group(text + length) && (is_spaced || text[length + 1] == '0')) {
        length += 1 + strcspn(text + length + 1, ",");
    }
    return length;
}

static bool add_value(Sweep *sweep, Span typed, Error *error) {
    if (typed.length > 1 && typed.start[0] == '"') {
        typed = (Span){typed.start + 1, typed.length - 2};
    }
    typed = span_trim(typed);
    if (sweep->count == MAX_SWEEP) {
        return refuse_form(error);
    }
    if (typed.length >= sizeof *sweep->typed) {
        return refuse(error, "--sweep: '%.*s' is too long for a number", SPAN_QUOTE(typed));
    }
    memcpy(sweep->typed[sweep->count], typed.start, typed.length);
    return setting_read(typed, &sweep->values[sweep->count++], error) ||
           fail_within(error, "--sweep");
}

static bool has_grouped_value(const Sweep *sweep) {
    bool found = false;
    for (unsigned i = 0; i < sweep->count; i++) {
        found |= strchr(sweep->typed[i], ',') != NULL;
    }
    return found;
}

/* Refuses an ambiguous list. In 12,500,15,000 the last comma is clearly inside a number, so 12,500
 * could be one value or two. */
static bool check_clear(const Sweep *sweep, const char *list, Error *error) {
    bool may_be_unclear = has_grouped_value(sweep) && !strpbrk(list, "\" ");
    for (unsigned i = 1; may_be_unclear && i < sweep->count; i++) {
        if (strlen(sweep->typed[i]) == 3 && strspn(sweep->typed[i], "0123456789") == 3) {
            return fail(error, ERROR_USAGE,
                        "--sweep: commas separate values, so %s,%s could be one or two: write "
                        "amounts as 12500 or 12.5k",
                        sweep->typed[i - 1], sweep->typed[i]);
        }
    }
    return true;
}

static bool read_values(const char *list, Sweep *sweep, Error *error) {
    bool is_spaced = strstr(list, ", ") != NULL;
    for (const char *next = list;; next++) {
        next += strspn(next, " ");
        size_t length = length_of_value(next, is_spaced);
        if (!add_value(sweep, (Span){next, length}, error)) {
            return false;
        }
        next += length + strspn(next + length, " ");
        if (*next != ',') {
            return *next ? refuse_form(error) : check_clear(sweep, list, error);
        }
    }
}

bool sweep_read(const char *option, const Rules *rules, Sweep *sweep, Error *error) {
    size_t key_length = strcspn(option, "=");
    if (!option[key_length] || key_length == 0 || key_length >= sizeof sweep->key) {
        return refuse_form(error);
    }
    *sweep = (Sweep){0};
    memcpy(sweep->key, option, key_length);
    bool ok = read_values(option + key_length + 1, sweep, error);
    Rules varied;
    for (unsigned i = 0; ok && i < sweep->count; i++) {
        ok = sweep_rules(sweep, i, rules, &varied, error);
    }
    return ok;
}
