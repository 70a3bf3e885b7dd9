/* This is the one file of _rules that uses the library's private headers. A public call would have
 * to be kept for ever, and no C program has a use for these yet. */
#include "observation.h"

#include "api/handles.h"
#include "game/observation_v1.h"

static PyObject *new_observation(const Rules *rules) {
    return PyByteArray_FromStringAndSize(NULL,
                                         (Py_ssize_t)(observation_v1_size(rules) * sizeof(float)));
}

PyObject *view_observation_v1(GameObject *self, PyObject *arguments) {
    int is_b = 0;
    if (!PyArg_ParseTuple(arguments, "p", &is_b)) {
        return NULL;
    }
    const Rules *rules = self->game->record.rules;
    PyObject *bytes = new_observation(rules);
    if (bytes) {
        observe_v1(rules, &self->game->position, (unsigned)is_b,
                   (float *)PyByteArray_AsString(bytes));
    }
    return bytes;
}

PyObject *view_observation_v1_bounds(GameObject *self, PyObject *Py_UNUSED(arguments)) {
    const Rules *rules = self->game->record.rules;
    PyObject *bytes = new_observation(rules);
    if (bytes) {
        observation_v1_bounds(rules, (float *)PyByteArray_AsString(bytes));
    }
    return bytes;
}
