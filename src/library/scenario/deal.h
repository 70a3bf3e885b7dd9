/* A scenario's `deal`: the ranges that each game's start is rolled from. */
#pragma once

#include "scenario/values.h"

/* The rules stay as they are where it is silent or absent. */
void read_deal(Problems *problems, const Field *deal, Rules *rules);
