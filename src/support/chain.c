#include "support/chain.h"

static void insert(Link *link, Link place) {
    *link = place;
    *(link->previous ? &link->previous->next : &link->chain->first) = link;
    *(link->next ? &link->next->previous : &link->chain->last) = link;
}

void chain_prepend(Chain *chain, Link *link, void *item) {
    insert(link, (Link){.next = chain->first, .chain = chain, .item = item});
}

void chain_append(Chain *chain, Link *link, void *item) {
    insert(link, (Link){.previous = chain->last, .chain = chain, .item = item});
}

void link_remove(Link *link) {
    *(link->previous ? &link->previous->next : &link->chain->first) = link->next;
    *(link->next ? &link->next->previous : &link->chain->last) = link->previous;
    link->chain = NULL;
}

void *chain_take_first(Chain *chain) {
    void *item = chain_first(chain);
    if (item) {
        link_remove(chain->first);
    }
    return item;
}
