/* The rules as JSON, with every value stated: a scenario file, and the form in which a stored or
 * exported match holds them. docs/scenarios.md is the reference. */
#pragma once

#include "game/rules.h"
#include "json/writer.h"

enum { SCENARIO_FORMAT = 1, MAX_SCENARIO_BYTES = 1 << 20 };

/* Writes the scenario's keys into an object that is already open. */
void put_scenario(JsonWriter *json, const Rules *rules);

/* Writes the whole scenario on one line. */
void write_scenario(const Rules *rules, Text *text);

/* Writes a row of RULE_TABLE into an array that is already open. */
void put_rule_number(JsonWriter *json, const RuleNumber *rule);
