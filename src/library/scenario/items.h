/* Which dishes or weapons a scenario has. It gives a list, which replaces the standard one, or an
 * object of changes by name. */
#pragma once

#include "scenario/values.h"

enum { NEW_ITEM = -1, MAX_ITEMS = MAX_DISHES };

typedef struct {
    char name[ITEM_NAME_SIZE];
    int standard; /* The index of the standard one of that name, or NEW_ITEM. */
    /* The item's JSON. Its `json` is null if the scenario does not mention the item. */
    Field field;
} Item;

typedef struct {
    Item items[MAX_ITEMS];
    unsigned count;
} Items;

/* `standard` has the standard names, and ends with null. */
Items read_items(Problems *problems, const Field *field, const char *const *standard,
                 unsigned most);
