#include "server/id_table.h"

#include <stdlib.h>

void *id_table_find(const IdTable *table, uint32_t id) {
    IdNode *node = LIST_FIRST(&table->buckets[id % ID_BUCKETS]);
    while (node && node->id != id) {
        node = LIST_NEXT(node, link);
    }
    return node;
}

void *id_table_open(IdTable *table, uint32_t id, size_t size) {
    IdNode *node = id_table_find(table, id);
    if (!node && (node = calloc(1, size))) {
        node->id = id;
        LIST_INSERT_HEAD(&table->buckets[id % ID_BUCKETS], node, link);
    }
    return node;
}

void id_table_remove(IdNode *node) {
    LIST_REMOVE(node, link);
    free(node);
}

void id_table_visit(IdTable *table, void (*visit)(void *context, IdNode *node), void *context) {
    for (unsigned bucket = 0; bucket < ID_BUCKETS; bucket++) {
        for (IdNode *next = LIST_FIRST(&table->buckets[bucket]); next;) {
            IdNode *node = next;
            next = LIST_NEXT(node, link);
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
