/* The scenarios that are built into the program. */
#pragma once

#include "support/span.h"

/* The text of the built-in scenario with this name; empty if there is none. */
Span scenario_built_in(const char *name);
