/* This is the only public call that needs jansson. It has a file to itself, so that a statically
 * linked program that never calls it needs no jansson. */
#include "api/handles.h"

#ifndef WITHOUT_JANSSON
#include "scenario/scenario.h"
#endif
#include "scenario/problems.h"
#include "scenario/write.h"

static void read_text(Span text, Rules *rules, Problems *problems) {
    if (text.length > MAX_SCENARIO_BYTES) {
        problem(problems, "the scenario is too large: the limit is %d MiB",
                MAX_SCENARIO_BYTES >> 20);
        return;
    }
#ifdef WITHOUT_JANSSON
    (void)rules;
    problem(problems, "this library was built without jansson, so it cannot read scenarios");
#else
    scenario_check(span_without_mark(text), rules, problems);
#endif
}

ub_status ub_rules_from_scenario(ub_rules **rules, const char *text, char **problems) {
    ub_rules *made = rules && text ? rules_allocate() : NULL;
    if (!made) {
        return rules && text ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
    }
    Problems found = {0};
    read_text(span_of(text), &made->values, &found);
    if (found.count == 0) {
        *rules = made;
        return UB_OK;
    }
    ub_rules_free(made);
    ub_status status = problems ? text_finish(&found.lines, problems) : found.lines.status;
    text_free(&found.lines);
    return status == UB_OK ? UB_BAD_ARGUMENT : status;
}
