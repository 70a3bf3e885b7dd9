#include "scenario/scenario.h"

#include "game/bounds.h"
#include "scenario/parts.h"
#include "support/embedded.h"
#include "support/list.h"

#include <stddef.h>
#include <string.h>

extern const EmbeddedFile built_in_scenarios[];

static bool read_numbers(const Field *object, Rules *rules, Error *error) {
    const char *keys[64] = {0};
    for (size_t i = 0; rule_numbers[i].key; i++) {
        keys[i] = rule_numbers[i].key;
    }
    bool ok = !object->json || field_object(object, keys, error);
    for (const RuleNumber *rule = rule_numbers; ok && rule->key; rule++) {
        Field field = field_key(object, rule->key);
        uint32_t value = rule_get(rules, rule);
        if (field.json && rule_is_flag(rule)) {
            value = json_is_true(field.json);
            ok = json_is_boolean(field.json) || refuse_field(&field, error, "true or false");
        } else {
            ok = optional_number(object, rule->key, rule->lowest, rule->highest, &value, error);
        }
        rule_set(rules, rule, value);
    }
    return ok;
}

/* The commonest slip is a rule written outside "rules". */
static bool check_no_stray_rule(const Field *scenario, Error *error) {
    for (const RuleNumber *rule = rule_numbers; rule->key; rule++) {
        const char *key = rule->key;
        if (json_object_get(scenario->json, key)) {
            return refuse(error, "%s: unknown key here; did you mean 'rules.%s'?",
                          field_key(scenario, key).path, key);
        }
    }
    return true;
}

/* Text for people and editors, which the game does not keep. */
static bool check_remark(const Field *scenario, const char *key, Error *error) {
    Field field = field_key(scenario, key);
    const char *text = NULL;
    return !field.json || field_string(&field, &text, error);
}

bool scenario_read(const Field *scenario, Rules *rules, Error *error) {
    static const char *const keys[] = {"format",  "name", "description", "rules",   "menu",
                                       "weapons", "deal", "setup",       "$schema", NULL};
    Field numbers_field = field_key(scenario, "rules");
    Field menu = field_key(scenario, "menu");
    Field weapons = field_key(scenario, "weapons");
    Field deal = field_key(scenario, "deal");
    Field setup = field_key(scenario, "setup");
    rules_standard(rules);
    if (setup.json) { /* Fixed mobs are as they are written, unless the scenario says otherwise. */
        rules->second_player_money = rules->second_player_wealth = 0;
    }
    bool ok = field_format(scenario, "scenario", SCENARIO_FORMAT, error) &&
              check_no_stray_rule(scenario, error) && field_object(scenario, keys, error) &&
              check_remark(scenario, "description", error) &&
              check_remark(scenario, "$schema", error) &&
              (!deal.json || !setup.json ||
               refuse(error, "%s: give either 'deal' or 'setup', not both", setup.path)) &&
              (!json_object_get(scenario->json, "name") ||
               read_title(scenario, "name", rules->name, error)) &&
              read_numbers(&numbers_field, rules, error) && read_menu(&menu, rules, error) &&
              read_weapons(&weapons, rules, error) &&
              (setup.json ? read_setup(&setup, rules, error) : read_deal(&deal, rules, error)) &&
              rules_check_bounds(rules, error);
    if (ok) {
        rules_prepare(rules);
    }
    return ok;
}

bool scenario_parse(Span text, Rules *rules, Error *error) {
    Field root = {0};
    bool ok = document_parse(text, &root.json, error) && scenario_read(&root, rules, error);
    json_decref(root.json);
    return ok;
}

Span scenario_built_in(const char *name) {
    for (const EmbeddedFile *file = built_in_scenarios; file->name; file++) {
        if (span_is((Span){file->name, strcspn(file->name, ".")}, name)) {
            return (Span){(const char *)file->bytes, file->size};
        }
    }
    return (Span){0};
}
