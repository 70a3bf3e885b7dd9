/* The rules as JSON: a scenario file, and the form in which a stored or exported match holds them.
 * docs/scenarios.md is the reference. */
#pragma once

#include "game/rules.h"
#include "json/fields.h"

enum { SCENARIO_FORMAT = 1, MAX_SCENARIO_BYTES = 1 << 20 };

/* Every value, stated in full. The caller owns the result; null if memory runs out. */
json_t *scenario_json(const Rules *rules);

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

const char *effect_name(Effect effect);
