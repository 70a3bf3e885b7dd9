/* Reading a scenario. docs/scenarios.md is the reference. Each call fills in the standard rules,
 * applies the scenario's changes and calls rules_prepare. After a failure the rules must not be
 * used. */
#pragma once

#include "scenario/problems.h"
#include "scenario/write.h"
#include "json/fields.h"

/* Adds every problem that it finds, and returns whether there were none. */
bool scenario_check(Span text, Rules *rules, Problems *problems);

/* Like scenario_check, but reports only the first problem. Use it for text that a program wrote. */
bool scenario_parse(Span text, Rules *rules, Error *error);

/* Like scenario_parse, for JSON that is already parsed. It may normalise the JSON's keys in
 * place. */
bool scenario_read(const Field *scenario, Rules *rules, Error *error);
