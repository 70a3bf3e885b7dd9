/* Converters for the "O&" format, from the capsules that Python holds to what is in them. */
#pragma once

#include "binding.h"

#define ENGINE_CAPSULE "underboss.engine"

static inline int as_engine(PyObject *capsule, ub_engine **engine) {
    return (*engine = PyCapsule_GetPointer(capsule, ENGINE_CAPSULE)) != NULL;
}

static inline int as_game(PyObject *capsule, ub_game **game) {
    return (*game = PyCapsule_GetPointer(capsule, GAME_CAPSULE)) != NULL;
}

static inline int as_rules(PyObject *capsule, ub_rules **rules) {
    return (*rules = PyCapsule_GetPointer(capsule, RULES_CAPSULE)) != NULL;
}
