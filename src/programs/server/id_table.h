/* Things that the server keeps in memory about some matches, by id. Each starts with an IdNode. */
#pragma once

#include "support/chain.h"

#include <stddef.h>
#include <stdint.h>

enum { ID_BUCKETS = 256 };

typedef struct IdNode {
    uint32_t id;
    Link link;
} IdNode;

/* A zeroed one is empty. */
typedef struct {
    Chain buckets[ID_BUCKETS];
} IdTable;

/* Null if there is none. */
void *id_table_find(const IdTable *table, uint32_t id);

/* The same, but makes a zeroed one of that size. Null if memory runs out. */
void *id_table_open(IdTable *table, uint32_t id, size_t size);

/* Frees it too. */
void id_table_remove(IdNode *node);
void id_table_clear(IdTable *table);

/* `visit` may remove the node that it is given. */
void id_table_visit(IdTable *table, void (*visit)(void *context, IdNode *node), void *context);
