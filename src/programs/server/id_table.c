#include "server/id_table.h"

#include <stdlib.h>

void *id_table_find(const IdTable *table, uint32_t id) {
    IdNode *node = chain_first(&table->buckets[id % ID_BUCKETS]);
    while (node && node->id != id) {
        node = link_next(&node->link);
    }
    return node;
}

void *id_table_open(IdTable *table, uint32_t id, size_t size) {
    IdNode *node = id_table_find(table, id);
    if (!node && (node = calloc(1, size))) {
        node->id = id;
        chain_prepend(&table->buckets[id % ID_BUCKETS], &node->link, node);
    }
    return node;
}

void id_table_remove(IdNode *node) {
    link_remove(&node->link);
    free(node);
}

void id_table_visit(IdTable *table, void (*visit)(void *context, IdNode *node), void *context) {
    for (unsigned bucket = 0; bucket < ID_BUCKETS; bucket++) {
        for (IdNode *next = chain_first(&table->buckets[bucket]); next;) {
            IdNode *node = next;
            next = link_next(&node->link);
            visit(context, node);
        }
    }
}

static void remove_node(void *context, IdNode *node) {
    (void)context;
    id_table_remove(node);
}

void id_table_clear(IdTable *table) {
    id_table_visit(table, remove_node, NULL);
}
