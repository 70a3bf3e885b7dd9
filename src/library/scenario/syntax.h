/* JSON as people type it. */
#pragma once

#include "scenario/problems.h"
#include "support/span.h"

/* Adds the text as strict JSON: without comments or trailing commas, and with amounts such as 30k
 * in quotes. Lines stay where they were. A number with commas in it is a problem, and is mended. */
void write_strict_json(Span typed, Text *strict, Problems *problems);
