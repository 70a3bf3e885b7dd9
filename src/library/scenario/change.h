/* Reading and changing one number in the rules, named by a path such as `city_price`,
 * `weapons.bat.price` or `deal.wealth.max`. */
#pragma once

#include "game/rules.h"
#include "support/error.h"
#include "support/span.h"

typedef struct {
    double number; /* 0 or 1 for a flag. */
    bool is_flag;
} Setting;

/* Reads a number, an amount such as 30k, or true or false. */
bool setting_read(Span typed, Setting *setting, Error *error);

bool scenario_setting(const Rules *rules, Span path, Setting *setting, Error *error);

/* Sets the number at `path`. After a failure the rules are half changed, and must not be used. */
bool scenario_change(Rules *rules, Span path, Setting setting, Error *error);
