/* The rules of the board game: the standard ones, or a scenario's. Conventions: status.h. */
#ifndef UNDERBOSS_RULES_H
#define UNDERBOSS_RULES_H

#include <stdint.h>
#include <underboss/status.h>

typedef struct ub_rules ub_rules;

/* Allocates the standard rules, to be released with ub_rules_free. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_rules_standard(ub_rules **rules);

/* Releases the rules. A null pointer is ignored. Games and engines hold their own reference, so it
 * is safe to call this while they are still in use. */
UB_API void ub_rules_free(ub_rules *rules);

/* Allocates the rules that the text of a scenario describes. If the scenario is not valid, the
 * status is UB_BAD_ARGUMENT, and `problems` (may be null) gets one line for each problem, which the
 * caller frees. A program that calls this and links statically needs -ljansson. A library built
 * without jansson refuses every scenario. */
UB_API ub_status ub_rules_from_scenario(ub_rules **rules, const char *text, char **problems);

/* Gives the rules as a scenario with every value stated, which the caller frees. Can fail with
 * UB_NO_MEMORY. */
UB_API ub_status ub_rules_scenario(const ub_rules *rules, char **text);

/* A number under "rules" in a scenario, such as "weeks". UB_BAD_ARGUMENT if there is no such key.
 */
UB_API ub_status ub_rules_number(const ub_rules *rules, const char *key, uint32_t *value);

#endif
