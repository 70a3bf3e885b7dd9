/* Reading a scenario. docs/scenarios.md is the reference. Each call fills in prepared rules: the
 * standard ones, with what the scenario changes. After a failure they are not fit for use. */
#pragma once

#include "scenario/problems.h"
#include "scenario/write.h"
#include "json/fields.h"

/* Adds every problem that it finds, and returns whether there were none. */
bool scenario_check(Span text, Rules *rules, Problems *problems);

/* The same with only the first problem, for text that a program wrote. */
bool scenario_parse(Span text, Rules *rules, Error *error);

/* The same from JSON that has been parsed, whose keys it may respell. */
bool scenario_read(const Field *scenario, Rules *rules, Error *error);
