#include "scenario/scenario.h"

#include "game/bounds.h"
#include "scenario/deal.h"
#include "scenario/goods.h"
#include "scenario/setup.h"
#include "scenario/syntax.h"

#define AS_KEY(key, ...) #key,

static bool read_rule(Problems *problems, const Field *numbers, const RuleNumber *rule,
                      uint32_t *value) {
    Field field = field_key(numbers, rule->key);
    if (!field.json || !rule_is_flag(rule)) {
        return take_optional(problems, numbers, rule->key, rule->lowest, rule->highest, value);
    }
    *value = value_is(field.json, VALUE_TRUE);
    return value_is_boolean(field.json) || expected(problems, &field, "true or false");
}

/* A number that is not valid is set to its maximum, so that values which it limits are not reported
 * as wrong too. */
static void read_numbers(Problems *problems, const Field *numbers, Rules *rules) {
    static const char *const keys[] = {RULE_TABLE(AS_KEY) NULL};
    if (!numbers->json || !take_object(problems, numbers, keys)) {
        return;
    }
    for (const RuleNumber *rule = rule_numbers; rule->key; rule++) {
        uint32_t value = rule_get(rules, rule);
        rule_set(rules, rule, read_rule(problems, numbers, rule, &value) ? value : rule->highest);
    }
}

/* The commonest mistake is a rule written outside "rules". This reports each one with a hint, and
 * removes it so that it is not reported again as an unknown key. */
static void drop_stray_rules(Problems *problems, const Field *scenario) {
    const char *key = NULL;
    for (void *cursor = NULL; (key = value_next_key(scenario->json, &cursor));) {
        const RuleNumber *rule = rule_numbers;
        while (rule->key && !keys_match(key, rule->key)) {
            rule++;
        }
        if (rule->key) {
            problem(problems, "%s: unknown key here; did you mean 'rules.%s'?",
                    field_key(scenario, key).path, rule->key);
            value_rename(scenario->json, key, NULL);
        }
    }
}

/* Only the name is kept. The description is for people, and $schema for their editors. */
static void read_texts(Problems *problems, const Field *scenario, Rules *rules) {
    Field name = field_key(scenario, "name");
    Field remarks[] = {field_key(scenario, "description"), field_key(scenario, "$schema")};
    const char *text = NULL;
    if (name.json) {
        take_title(problems, &name, rules->name);
    }
    for (size_t i = 0; i < 2; i++) {
        if (remarks[i].json) {
            take_string(problems, &remarks[i], &text);
        }
    }
}

static void read_parts(Problems *problems, const Field *scenario, Rules *rules) {
    Field numbers = field_key(scenario, "rules");
    Field menu = field_key(scenario, "menu");
    Field weapons = field_key(scenario, "weapons");
    Field deal = field_key(scenario, "deal");
    Field setup = field_key(scenario, "setup");
    /* With a fixed setup, the second player gets no extra money or wealth unless "rules" gives
     * some. */
    if (setup.json) {
        rules->second_player_money = rules->second_player_wealth = 0;
    }
    if (deal.json && setup.json) {
        problem(problems, "%s: give either 'deal' or 'setup', not both", setup.path);
    }
    read_texts(problems, scenario, rules);
    read_numbers(problems, &numbers, rules);
    read_menu(problems, &menu, rules);
    read_weapons(problems, &weapons, rules);
    if (setup.json) {
        read_setup(problems, &setup, rules);
    } else {
        read_deal(problems, &deal, rules);
    }
}

/* Stops early if this is not an object, or has a newer format. Reading on would only report many
 * unknown keys. */
static bool is_readable(Problems *problems, const Field *scenario) {
    Field format = field_key(scenario, "format");
    bool is_later = value_number(format.json) > SCENARIO_FORMAT;
    return problems_check(
        problems, (value_is(scenario->json, VALUE_OBJECT) && !is_later) ||
                      field_format(scenario, "scenario", SCENARIO_FORMAT, &problems->latest));
}

static void read_scenario(Problems *problems, const Field *scenario, Rules *rules) {
    static const char *const keys[] = {"format",  "name", "description", "rules",   "menu",
                                       "weapons", "deal", "setup",       "$schema", NULL};
    rules_standard(rules);
    if (!is_readable(problems, scenario)) {
        return;
    }
    drop_stray_rules(problems, scenario);
    take_object(problems, scenario, keys);
    problems_check(problems,
                   field_format(scenario, "scenario", SCENARIO_FORMAT, &problems->latest));
    read_parts(problems, scenario, rules);
    if (problems->count == 0) {
        rules_prepare(rules);
        problems_check(problems, rules_check_bounds(rules, &problems->latest));
    }
}

bool scenario_read(const Field *scenario, Rules *rules, Error *error) {
    Problems problems = {0};
    read_scenario(&problems, scenario, rules);
    return problems_finish(&problems, error);
}

bool scenario_check(Span text, Rules *rules, Problems *problems) {
    Text strict = {0};
    Field root = {0};
    Error *error = &problems->latest;
    write_strict_json(text, &strict, problems);
    if (problems_check(problems, succeeded(strict.status, error) &&
                                     document_parse((Span){text_string(&strict), strict.length},
                                                    &root.json, error))) {
        read_scenario(problems, &root, rules);
    }
    value_free(root.json);
    text_free(&strict);
    return problems->count == 0;
}

bool scenario_parse(Span text, Rules *rules, Error *error) {
    Problems problems = {0};
    scenario_check(text, rules, &problems);
    return problems_finish(&problems, error);
}
