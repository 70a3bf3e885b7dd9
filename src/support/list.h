/* Helpers for arrays: growing a dynamic one, and counting the items of a fixed one. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* Makes room for `needed` items, which is at least 1, and returns the list's new address.
 * Returns null if memory runs out; the list and its capacity are then as they were. */
void *list_reserve(void *items, size_t *capacity, size_t needed, size_t item_size);
