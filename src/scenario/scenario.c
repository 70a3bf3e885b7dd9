#include "scenario/scenario.h"

#include "game/bounds.h"
#include "scenario/parts.h"
#include "support/embedded.h"
#include "support/list.h"
#include "json/build.h"

#include <stddef.h>
#include <string.h>

extern const EmbeddedFile built_in_scenarios[];

#define NUMBER(name, low, high)                                                                    \
    { #name, offsetof(Rules, name), low, high }

static const struct {
    const char *key;
    size_t offset;
    uint32_t low, high;
} numbers[] = {
    NUMBER(weeks, 1, MAX_WEEKS),
    NUMBER(crew_limit, 1, MAX_CREW),
    NUMBER(recruit_price, 0, MAX_PRICE),
    NUMBER(promote_price, 0, MAX_PRICE),
    NUMBER(attack_strength, 0, MAX_STRENGTH_COST),
    NUMBER(steal_strength, 0, MAX_STRENGTH_COST),
    NUMBER(steal_amount, 1, MAX_PRICE),
    NUMBER(conquer_strength, 0, MAX_STRENGTH_COST),
    NUMBER(city_price, 1, MAX_PRICE),
    NUMBER(hunger_limit, 0, MAX_STRENGTH_COST),
    NUMBER(rest_strength, 0, MAX_STRENGTH_COST),
    NUMBER(city_income, 0, MAX_PRICE / 10),
    NUMBER(wage, 0, MAX_START_MONEY),
    NUMBER(wealth_per_point, 1, MAX_START_WEALTH * 20),
    NUMBER(second_player_money, 0, MAX_START_MONEY),
    NUMBER(second_player_wealth, 0, MAX_START_WEALTH),
};

static uint32_t *number_in(const Rules *rules, size_t index) {
    return (void *)((char *)rules + numbers[index].offset);
}

static json_t *numbers_json(const Rules *rules) {
    json_t *object = json_object();
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        object = with_key(object, numbers[i].key, json_integer(*number_in(rules, i)));
    }
    return with_key(object, "heat", json_boolean(rules->heat));
}

json_t *scenario_json(const Rules *rules) {
    return json_pack("{si ss* so so so so}", "format", SCENARIO_FORMAT, "name",
                     rules->name[0] ? rules->name : NULL, "rules", numbers_json(rules), "menu",
                     menu_json(rules), "weapons", weapons_json(rules),
                     rules->is_fixed ? "setup" : "deal",
                     rules->is_fixed ? setup_json(rules) : deal_json(rules));
}

static bool read_numbers(const Field *object, Rules *rules, Error *error) {
    const char *keys[COUNT_OF(numbers) + 2] = {[COUNT_OF(numbers)] = "heat"};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        keys[i] = numbers[i].key;
    }
    bool ok = !object->json || field_object(object, keys, error);
    for (size_t i = 0; ok && i < COUNT_OF(numbers); i++) {
        ok = optional_number(object, keys[i], numbers[i].low, numbers[i].high, number_in(rules, i),
                             error);
    }
    Field heat = field_key(object, "heat");
    rules->heat = !json_is_false(heat.json);
    return ok && (!heat.json || json_is_boolean(heat.json) ||
                  refuse_field(&heat, error, "true or false"));
}

/* The commonest slip is a rule written outside "rules". */
static bool check_no_stray_rule(const Field *scenario, Error *error) {
    for (size_t i = 0; i <= COUNT_OF(numbers); i++) {
        const char *key = i < COUNT_OF(numbers) ? numbers[i].key : "heat";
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
