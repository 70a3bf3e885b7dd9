#include "helpers/scenarios.h"

#include "game/deal.h"
#include "game/rules_hash.h"
#include "helpers/test.h"
#include "scenario/built_in.h"
#include "system/text_file.h"

bool rules_from(const char *keys, Rules *rules, Error *error) {
    Text text = {0};
    text_addf(&text, "{'format': 1%s%s}", keys[0] ? ", " : "", keys);
    for (char *quote = strchr(text.data, '\''); quote; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    bool ok = scenario_parse(span_of(text.data), rules, error);
    text_free(&text);
    return ok;
}

const Rules *rules_of(const char *keys) {
    static Rules rules;
    assert_accepts(rules_from, keys, &rules);
    return &rules;
}

void assert_rules_read_back(const Rules *rules) {
    Text text = {0};
    Rules again;
    write_scenario(rules, &text);
    assert_accepts(scenario_parse, span_of(text_string(&text)), &again);
    assert_writes(text_string(&text), write_scenario, &again);
    assert_int_equal(rules_hash(&again), rules_hash(rules));
    assert_memory_equal(&again.tables, &rules->tables, sizeof again.tables);
    Position starts[] = {deal_position(rules, 7), deal_position(&again, 7)};
    assert_memory_equal(&starts[0], &starts[1], sizeof(Position));
    text_free(&text);
}

bool scenario_load(const char *path, Rules *rules, Error *error) {
    Span built_in = scenario_built_in(path);
    TextFile file = {.path = path};
    bool ok = built_in.length > 0 ? scenario_parse(built_in, rules, error)
                                  : text_file_read(&file, MAX_SCENARIO_BYTES, error) &&
                                        scenario_parse(text_file_span(&file), rules, error);
    text_free(&file.text);
    return ok;
}
