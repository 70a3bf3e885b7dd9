/* The core types as plain tuples of their fields, in order, and back. Python keeps the values, so
 * nothing in it can point into memory that the library has moved or freed. */
#pragma once

#include "binding.h"

PyObject *member_value(const ub_member *member);
PyObject *mob_value(const ub_mob *mob);
PyObject *player_value(const ub_player *player);

/* These fill in a zeroed struct, which is to be released even after a failure. */
bool read_boss(PyObject *value, ub_boss *boss);
bool read_member(PyObject *value, ub_member *member);
bool read_mob(PyObject *value, ub_mob *mob);
bool read_player(PyObject *value, ub_player *player);
bool read_match(PyObject *value, ub_match **match);

/* Raises the exception unless it is UB_OK. */
static inline bool is_ok(ub_status status, const char *reason) {
    return status == UB_OK || raise_status(status, reason);
}
