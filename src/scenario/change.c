/* Changing one number in the rules. It edits their JSON and reads that again, so that every limit
 * is checked as for a file. */
#include "scenario/scenario.h"
#include "support/spelling.h"

#include <stdio.h>

enum { MAX_STEPS = 6 };

/* An item of a list goes by its name or by its index. */
static json_t *child_of(json_t *parent, Span step, Spelling *spelling) {
    for (void *entry = json_object_iter(parent); entry;
         entry = json_object_iter_next(parent, entry)) {
        spelling_offer(spelling, json_object_iter_key(entry));
        if (span_is(step, json_object_iter_key(entry))) {
            return json_object_iter_value(entry);
        }
    }
    for (size_t i = 0; i < json_array_size(parent); i++) {
        const char *name = json_string_value(json_object_get(json_array_get(parent, i), "name"));
        spelling_offer(spelling, name ? name : "0");
        uint64_t index = 0;
        if ((name && span_is(step, name)) ||
            (span_to_number(step, UINT32_MAX, &index) && index == i)) {
            return json_array_get(parent, i);
        }
    }
    return NULL;
}

static bool set_value(json_t *root, Span path, json_t *value, Error *error) {
    Span steps[MAX_STEPS];
    size_t count = span_split(path, '.', steps, MAX_STEPS);
    json_t *node = count == 1 ? json_object_get(root, "rules") : root;
    json_t *parent = NULL;
    const char *key = NULL;
    for (size_t i = 0; i < count && i < MAX_STEPS; i++) {
        Spelling spelling = {.typed = steps[i]};
        parent = node;
        node = child_of(parent, steps[i], &spelling);
        key = spelling.nearest;
        if (!node) {
            return refuse(error, "the scenario has no '%.*s' there%s%s%s", SPAN_QUOTE(steps[i]),
                          key ? "; did you mean '" : "", key ? key : "", key ? "'?" : "");
        }
    }
    return (json_is_object(parent) && json_object_set(parent, key, value) == 0) ||
           refuse(error, "that is not a number");
}

bool scenario_change(Rules *rules, Span path, Span value, Error *error) {
    json_t *number = json_loadb(value.start, value.length, JSON_DECODE_ANY, NULL);
    Text text = {0};
    write_scenario(rules, &text);
    Field root = {.json = json_loads(text_string(&text), 0, NULL)};
    text_free(&text);
    bool ok = (json_is_number(number) || json_is_boolean(number) ||
               refuse(error, "'%.*s' is not a number", SPAN_QUOTE(value))) &&
              set_value(root.json, span_trim(path), number, error) &&
              scenario_read(&root, rules, error);
    json_decref(root.json);
    json_decref(number);
    return ok;
}
