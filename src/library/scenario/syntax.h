/* Converts the relaxed JSON that people write by hand into strict JSON. */
#pragma once

#include "scenario/problems.h"
#include "support/span.h"

/* Removes comments and trailing commas, and puts amounts such as 30k in quotes. Line numbers do not
 * change. A number such as 30,000 is reported as a problem, and is copied without its commas so
 * that the rest can still be checked. */
void write_strict_json(Span typed, Text *strict, Problems *problems);
