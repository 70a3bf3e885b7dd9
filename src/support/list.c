#include "support/list.h"

#include "support/assertions.h"

#include <stdint.h>
#include <stdlib.h>

void *list_reserve(void *items, size_t *capacity, size_t needed, size_t item_size) {
    ASSERT(needed > 0 && item_size > 0);
    ASSERT(items || *capacity == 0);
    if (needed <= *capacity) {
        return items;
    }
    if (needed > SIZE_MAX / 2 / item_size) {
        return NULL;
    }
    /* Doubling keeps an append at amortised constant time. */
    size_t grown = needed > *capacity * 2 ? needed : *capacity * 2;
    void *moved = realloc(items, grown * item_size);
    if (moved) {
        *capacity = grown;
    }
    return moved;
}
