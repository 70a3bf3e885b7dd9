/* Why one move is better than another, in words drawn from the lines that follow each. */
#pragma once

#include "engine/search.h"
#include "words/table.h"

/* Both lines start from the table's position. The words address its mover. */
void write_comparison(const Table *table, const Line *better, const Line *worse, Text *text);
