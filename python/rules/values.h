/* Converts the core types to tuples of their fields, and back. Python owns the values, so no Python
 * object points into memory that the library could move or free. */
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

/* Returns true for UB_OK. Otherwise it raises the matching exception. */
static inline bool is_ok(ub_status status, const char *reason) {
    return status == UB_OK || raise_status(status, reason);
}
