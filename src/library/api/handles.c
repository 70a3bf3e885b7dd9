#include "api/handles.h"

#include <stdlib.h>

ub_rules *rules_allocate(void) {
    ub_rules *rules = malloc(sizeof *rules);
    if (rules) {
        atomic_init(&rules->owners, 1);
    }
    return rules;
}

ub_rules *rules_share(const ub_rules *rules) {
    ub_rules *shared = (ub_rules *)rules;
    shared->owners++;
    return shared;
}

void ub_rules_free(ub_rules *rules) {
    if (rules && --rules->owners == 0) {
        free(rules);
    }
}

const char *ub_version(void) {
    return UNDERBOSS_VERSION;
}
