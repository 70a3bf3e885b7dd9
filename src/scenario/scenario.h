/* Reading a scenario. docs/scenarios.md is the reference. */
#pragma once

#include "game/rules.h"
#include "scenario/write.h"
#include "json/fields.h"

/* Fills in prepared rules: the standard ones, with what the scenario changes.
 * After a failure they are not fit for use. */
bool scenario_read(const Field *scenario, Rules *rules, Error *error);

/* The same from JSON text. */
bool scenario_parse(Span text, Rules *rules, Error *error);

/* The text of the built-in scenario of that name; empty if there is none. */
Span scenario_built_in(const char *name);

/* Changes one number, named by a path such as `city_price`, `weapons.bat.price` or
 * `deal.wealth.max`. */
bool scenario_change(Rules *rules, Span path, Span value, Error *error);
