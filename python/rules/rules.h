/* Rules as a Python object. It also holds an interned str for each move, which every game
 * shares. */
#pragma once

#include "binding.h"

enum { NAME_SLOTS = 4 * UB_MOVE_LIMIT };

typedef struct {
    PyObject base;
    ub_rules *rules;
    PyObject *names[UB_MOVE_LIMIT]; /* Null for a number that is no move. */
    ub_move by_address[NAME_SLOTS]; /* A hash table of those moves, by the address of their str. */
} RulesObject;

extern PyTypeObject *rules_type;
extern PyType_Spec rules_spec;

/* The slot of `by_address` that holds this str's move, or the empty slot where it would go. */
static inline unsigned name_slot(const RulesObject *rules, const PyObject *name) {
    unsigned slot = (unsigned)((uintptr_t)name >> 4) * 0x9E3779B1U >> 24;
    while (rules->by_address[slot] != UB_ACTIONS && rules->names[rules->by_address[slot]] != name) {
        slot = (slot + 1) % NAME_SLOTS;
    }
    return slot;
}

/* The move whose interned str is this very object, or UB_ACTIONS. Comparing addresses avoids
 * parsing the text, which keeps a search in Python fast. */
static inline ub_move move_of_name(const RulesObject *rules, const PyObject *name) {
    return rules->by_address[name_slot(rules, name)];
}

/* A tuple of the moves' names. */
PyObject *move_names(const RulesObject *rules, const ub_move *moves, size_t count);
