/* The part of underboss.Game that must be quick, or must call the library. */
#pragma once

#include "rules.h"

typedef struct {
    PyObject base;
    ub_game *game;
    RulesObject *rules;
    PyObject *start; /* The deal as an int, or the position as a str. */
} GameObject;

extern PyType_Spec game_spec;

/* "a" to "h", made once. */
extern PyObject *mob_letters[UB_MOB_LIMIT];

static inline PyObject *letter_or_none(int mob) {
    return Py_NewRef(mob == UB_NOBODY ? Py_None : mob_letters[mob]);
}
