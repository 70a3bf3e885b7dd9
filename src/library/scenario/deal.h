/* A scenario's `deal`: the ranges from which each game's starting amounts are drawn. */
#pragma once

#include "scenario/values.h"

/* Changes only the values that `deal` gives. It may be absent. */
void read_deal(Problems *problems, const Field *deal, Rules *rules);
