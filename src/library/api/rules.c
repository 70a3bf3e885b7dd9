#include "api/handles.h"
#include "scenario/write.h"

#include <string.h>

ub_status ub_rules_standard(ub_rules **rules) {
    ub_rules *made = rules ? rules_allocate() : NULL;
    if (!made) {
        return rules ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
    }
    rules_standard(&made->values);
    *rules = made;
    return UB_OK;
}

ub_status ub_rules_scenario(const ub_rules *rules, char **text) {
    if (!rules) {
        return UB_BAD_ARGUMENT;
    }
    Text built = {0};
    write_scenario(&rules->values, &built);
    return text_finish(&built, text);
}

ub_status ub_rules_number(const ub_rules *rules, const char *key, uint32_t *value) {
    for (const RuleNumber *rule = rule_numbers; rules && key && value && rule->key; rule++) {
        if (strcmp(rule->key, key) == 0) {
            *value = rule_get(&rules->values, rule);
            return UB_OK;
        }
    }
    return UB_BAD_ARGUMENT;
}
