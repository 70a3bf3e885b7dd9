/* To change a number, this writes the rules as JSON, edits that, and reads it back. So the new
 * value gets the same checks as one in a file. */
#include "scenario/change.h"

#include "scenario/scenario.h"
#include "scenario/values.h"
#include "support/amount.h"
#include "support/spelling.h"

#include <jansson.h>
#include <stdio.h>

enum { MAX_STEPS = 6 };

/* A value in the JSON, and the object that holds it. */
typedef struct {
    json_t *parent;
    const char *key;
    json_t *value;
} Place;

static bool setting_of(const json_t *json, Setting *setting) {
    *setting = (Setting){json_is_true(json) ? 1 : json_number_value(json), json_is_boolean(json)};
    return json_is_number(json) || json_is_boolean(json);
}

bool setting_read(Span typed, Setting *setting, Error *error) {
    uint64_t amount = 0;
    if (amount_read(typed, &amount)) {
        *setting = (Setting){.number = (double)amount};
        return true;
    }
    json_t *json = json_loadb(typed.start, typed.length, JSON_DECODE_ANY, NULL);
    bool ok = setting_of(json, setting);
    json_decref(json);
    return ok || refuse(error, "'%.*s' is not a number", SPAN_QUOTE(typed));
}

/* Follows one step of a path. An item of a list can be given by its name or by its index. */
static Place child_of(json_t *parent, Spelling *step) {
    char typed[48];
    snprintf(typed, sizeof typed, "%.*s", SPAN_QUOTE(step->typed));
    for (void *entry = json_object_iter(parent); entry;
         entry = json_object_iter_next(parent, entry)) {
        spelling_offer(step, json_object_iter_key(entry));
        if (keys_match(typed, json_object_iter_key(entry))) {
            return (Place){parent, json_object_iter_key(entry), json_object_iter_value(entry)};
        }
    }
    for (size_t i = 0; i < json_array_size(parent); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(parent, i), "name"));
        spelling_offer(step, name ? name : "0");
        uint64_t index = 0;
        if ((name && span_is(step->typed, name)) ||
            (span_to_number(step->typed, UINT32_MAX, &index) && index == i)) {
            return (Place){.value = json_array_get(parent, i)};
        }
    }
    return (Place){0};
}

/* Finds the value at `path`. That may be a whole range, which the caller can replace with one
 * number. */
static bool find_place(json_t *root, Span path, Place *place, Error *error) {
    Span steps[MAX_STEPS];
    size_t count = span_split(span_trim(path), '.', steps, MAX_STEPS);
    *place = (Place){.value = count == 1 ? json_object_get(root, "rules") : root};
    for (size_t i = 0; i < count && i < MAX_STEPS; i++) {
        Spelling step = {.typed = steps[i]};
        *place = child_of(place->value, &step);
        if (!place->value) {
            const char *near = step.nearest;
            return refuse(error, "the scenario has no '%.*s' there%s%s%s", SPAN_QUOTE(steps[i]),
                          near ? "; did you mean '" : "", near ? near : "", near ? "'?" : "");
        }
    }
    return (count <= MAX_STEPS && place->key) || refuse(error, "that is not a number");
}

static bool parse_rules(const Rules *rules, json_t **root, Error *error) {
    Text text = {0};
    write_scenario(rules, &text);
    bool ok = succeeded(text.status, error) && document_parse(span_of(text.data), root, error);
    text_free(&text);
    return ok;
}

bool scenario_setting(const Rules *rules, Span path, Setting *setting, Error *error) {
    json_t *root = NULL;
    Place place;
    bool ok = parse_rules(rules, &root, error) && find_place(root, path, &place, error) &&
              (setting_of(place.value, setting) || refuse(error, "that is not one number"));
    json_decref(root);
    return ok;
}

static bool replace(const Place *place, Setting setting, Error *error) {
    bool is_whole = setting.number >= 0 && setting.number <= UINT32_MAX &&
                    setting.number == (uint32_t)setting.number;
    json_t *value = setting.is_flag ? json_boolean(setting.number > 0)
                    : is_whole      ? json_integer((json_int_t)setting.number)
                                    : json_real(setting.number);
    return json_object_set_new(place->parent, place->key, value) == 0 || fail_no_memory(error);
}

bool scenario_change(Rules *rules, Span path, Setting setting, Error *error) {
    Field root = {0};
    Place place;
    bool ok = parse_rules(rules, &root.json, error) && find_place(root.json, path, &place, error) &&
              replace(&place, setting, error) && scenario_read(&root, rules, error);
    json_decref(root.json);
    return ok;
}
