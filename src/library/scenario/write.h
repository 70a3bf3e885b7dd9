/* The rules as JSON, with every value stated: a scenario file, and the form in which a stored or
 * exported match holds them. docs/scenarios.md is the reference. */
#pragma once

#include "game/rules.h"
#include "json/writer.h"

enum { SCENARIO_FORMAT = 1, MAX_SCENARIO_BYTES = 1 << 20 };

/* Puts its keys into an open object. */
void put_scenario(JsonWriter *json, const Rules *rules);

/* The whole of it on one line. */
void write_scenario(const Rules *rules, Text *text);

/* Puts a row of the table of rules into an open array. */
void put_rule_number(JsonWriter *json, const RuleNumber *rule);
