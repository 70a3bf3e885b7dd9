/* The `scenario` commands. */
#include "scenario/scenario.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "computer/weights.h"
#include "game/deal.h"
#include "terminal/screen.h"
#include "views/match.h"

bool run_scenario_new(const Args *args, Error *error) {
    Rules rules;
    rules_standard(&rules);
    return (args->word_count == 0 || read_scenario(args, args->words[0], &rules, error)) &&
           print_json(scenario_json(&rules), error);
}

static json_t *check_json(const Rules *rules) {
    Position start = deal_position(rules, 0);
    Text path = {0};
    bool is_cached = !has_built_in_weights(rules) && cache_path(rules, THOROUGH, &path);
    json_t *json = json_pack("{so so? so}", "start", position_string_json(rules, &start), "weights",
                             is_cached ? json_string(text_string(&path)) : NULL, "scenario",
                             scenario_json(rules));
    text_free(&path);
    return json;
}

bool run_scenario_check(const Args *args, Error *error) {
    Rules rules;
    if (!read_scenario(args, args->words[0], &rules, error)) {
        return false;
    }
    if (args->options[OPTION_JSON]) {
        return print_json(check_json(&rules), error);
    }
    unsigned gangs = rules.mob_count - PLAYERS;
    printf("ok: %u week%s, %u gang%s, %u cit%s, %u dish%s, %u weapon%s, %s\n", rules.weeks,
           plural(rules.weeks), gangs, plural(gangs), rules.city_count,
           rules.city_count == 1 ? "y" : "ies", rules.dish_count, rules.dish_count == 1 ? "" : "es",
           rules.weapon_count, plural(rules.weapon_count),
           has_one_start(&rules) ? "one fixed start" : "dealt starts");
    return true;
}
