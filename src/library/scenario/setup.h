/* A scenario's `setup`: one fixed start, with mobs written as the core's Mob. */
#pragma once

#include "scenario/values.h"

void read_setup(Problems *problems, const Field *setup, Rules *rules);
