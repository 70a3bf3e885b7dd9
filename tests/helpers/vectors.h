/* Reads the tab-separated files in tests/vectors. */
#pragma once

#include <stddef.h>

typedef void RowCheck(char *const *cells);

/* Calls `check` on each row below the heading. Fails the test if there is no row, or if one does
 * not have `columns` cells. */
void check_each_row(const char *name, size_t columns, RowCheck *check);
