/* An intrusive doubly linked list: each item contains its own Link, so adding an item allocates
 * nothing and cannot fail. */
#pragma once

#include <stddef.h>

typedef struct Link Link;

/* A zero-initialised Chain is empty. Do not move one that has items, since they point to it. */
typedef struct {
    Link *first, *last;
} Chain;

struct Link {
    Link *previous, *next;
    Chain *chain; /* Null while the item is in no list. */
    void *item;
};

void chain_prepend(Chain *chain, Link *link, void *item);
void chain_append(Chain *chain, Link *link, void *item);
void link_remove(Link *link);

/* These three return an item, or null if there is none. */
void *chain_take_first(Chain *chain);

static inline void *chain_first(const Chain *chain) {
    return chain->first ? chain->first->item : NULL;
}

static inline void *link_next(const Link *link) {
    return link->next ? link->next->item : NULL;
}
