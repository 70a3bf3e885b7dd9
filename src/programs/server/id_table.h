/* A hash table from match ids to structs that the server keeps in memory. Each struct starts with
 * an IdNode. */
#pragma once

#include "support/chain.h"

#include <stddef.h>
#include <stdint.h>

enum { ID_BUCKETS = 256 };

typedef struct IdNode {
    uint32_t id;
    Link link;
} IdNode;

/* A zero-initialised table is empty. */
typedef struct {
    Chain buckets[ID_BUCKETS];
} IdTable;

/* Gives null if the id has no entry. */
void *id_table_find(const IdTable *table, uint32_t id);

/* Finds the entry, or adds a zeroed one of that size. Gives null if memory runs out. */
void *id_table_open(IdTable *table, uint32_t id, size_t size);

/* Removes and frees an entry. */
void id_table_remove(IdNode *node);
void id_table_clear(IdTable *table);

/* `visit` may remove the node that it is given. */
void id_table_visit(IdTable *table, void (*visit)(void *context, IdNode *node), void *context);
