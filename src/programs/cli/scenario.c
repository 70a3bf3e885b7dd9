/* The `scenario` commands. */
#include "scenario/scenario.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "computer/weights.h"
#include "game/deal.h"
#include "support/amount.h"
#include "terminal/screen.h"
#include "views/notation.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

bool run_scenario_new(const Args *args, Error *error) {
    Rules rules;
    rules_standard(&rules);
    const char *from = args->word_count > 0 ? args->words[0] : NULL;
    if (from && !read_scenario(args, from, &rules, error)) {
        bool is_missing = strcmp(from, "-") != 0 && access(from, F_OK) != 0;
        return is_missing && fail(error, ERROR_USAGE,
                                  "there is no %.80s to start from; to make it, run 'underboss "
                                  "scenario new > %.80s'",
                                  from, from);
    }
    JsonWriter json = object_writer(INDENTED);
    put_scenario(&json, &rules);
    return print_json(&json, error);
}

static void write_rule_number(const RuleNumber *rule, Text *text) {
    enum { MEANING_AT = 24 };
    Text line = {0};
    if (rule_is_flag(rule)) {
        text_addf(&line, "%s By default %s.", rule->meaning, rule->standard ? "true" : "false");
    } else {
        text_addf(&line, "%s From %s to %s, and %s in the standard game.", rule->meaning,
                  AMOUNT(rule->lowest), AMOUNT(rule->highest), AMOUNT(rule->standard));
    }
    text_addf(text, BOLD "%s" PLAIN, rule->key);
    pad_to(text, MEANING_AT);
    add_wrapped(text, text_string(&line));
    text_free(&line);
}

bool run_scenario_keys(const Args *args, Error *error) {
    if (args->options[OPTION_JSON]) {
        JsonWriter json = array_writer(INDENTED);
        for (const RuleNumber *rule = rule_numbers; rule->key; rule++) {
            put_rule_number(&json, rule);
        }
        return print_json(&json, error);
    }
    Text text = {0};
    for (const RuleNumber *rule = rule_numbers; rule->key; rule++) {
        write_rule_number(rule, &text);
    }
    return print_text(&text, error);
}

static bool print_check_json(const Rules *rules, Error *error) {
    Position start = deal_position(rules, 0);
    Text path = {0};
    bool is_cached = !has_built_in_weights(rules) && cache_path(rules, THOROUGH, &path);
    JsonWriter json = object_writer(INDENTED);
    put_position(&json, "start", rules, &start);
    put_string(&json, "weights", is_cached ? text_string(&path) : NULL);
    put_object(&json, "scenario");
    put_scenario(&json, rules);
    text_free(&path);
    return print_json(&json, error);
}

bool run_scenario_check(const Args *args, Error *error) {
    Rules rules;
    if (!read_scenario(args, args->words[0], &rules, error)) {
        return false;
    }
    if (args->options[OPTION_JSON]) {
        return print_check_json(&rules, error);
    }
    unsigned gangs = rules.mob_count - PLAYERS;
    printf("ok: %u week%s, %u gang%s, %u cit%s, %u dish%s, %u weapon%s, %s\n", rules.weeks,
           plural(rules.weeks), gangs, plural(gangs), rules.city_count,
           rules.city_count == 1 ? "y" : "ies", rules.dish_count, rules.dish_count == 1 ? "" : "es",
           rules.weapon_count, plural(rules.weapon_count),
           has_one_start(&rules) ? "one fixed start" : "dealt starts");
    return true;
}
