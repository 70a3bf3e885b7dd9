/* Scenarios for tests, written with ' for " to spare the backslashes. */
#pragma once

#include "scenario/scenario.h"

/* `keys` is the inside of a scenario's object, without its format. */
bool rules_from(const char *keys, Rules *rules, Error *error);

/* The same for a scenario that must be right. The result lasts until the next call. */
const Rules *rules_of(const char *keys);

/* Writing the rules and reading them again gives the same rules. */
void assert_rules_read_back(const Rules *rules);

/* A built-in scenario, or a file. */
bool scenario_load(const char *path, Rules *rules, Error *error);
