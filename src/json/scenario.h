/* The rules as JSON. A stored or exported match holds them in this form. */
#pragma once

#include "game/rules.h"
#include "json/fields.h"

enum { SCENARIO_FORMAT = 1 };

/* Every value, stated in full. The caller owns the result; null if memory runs out. */
json_t *scenario_json(const Rules *rules);

/* Fills in prepared rules. Only the standard game is accepted. */
bool scenario_read(const Field *scenario, Rules *rules, Error *error);

/* The word for a weapon's effect in JSON. */
const char *effect_name(Effect effect);

/* The same from JSON text. */
bool scenario_parse(Span text, Rules *rules, Error *error);
