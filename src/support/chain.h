/* A doubly linked list whose links are inside its items, so that joining one cannot fail. */
#pragma once

#include <stddef.h>

typedef struct Link Link;

/* A zeroed one is empty. It must not be moved while it has items. */
typedef struct {
    Link *first, *last;
} Chain;

struct Link {
    Link *previous, *next;
    Chain *chain; /* Null while it is in none. */
    void *item;
};

void chain_prepend(Chain *chain, Link *link, void *item);
void chain_append(Chain *chain, Link *link, void *item);
void link_remove(Link *link);

/* These give an item, or null if there is none. */
void *chain_take_first(Chain *chain);

static inline void *chain_first(const Chain *chain) {
    return chain->first ? chain->first->item : NULL;
}

static inline void *link_next(const Link *link) {
    return link->next ? link->next->item : NULL;
}
