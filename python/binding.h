/* What both extensions share. They use only Python's stable ABI. */
#pragma once

/* Use no format with a '#', such as "y#". The headers of Python 3.13 ignore PY_SSIZE_T_CLEAN, so a
 * wheel built with them would raise SystemError for it under an older Python. */
#define Py_LIMITED_API 0x030A0000
#include <Python.h>
#include <underboss/underboss.h>

/* From Python 3.12 these return without taking a reference, whatever Py_LIMITED_API says. A wheel
 * built with them would free None under 3.10 and 3.11. Write `return Py_NewRef(Py_None)`. */
#undef Py_RETURN_NONE
#undef Py_RETURN_TRUE
#undef Py_RETURN_FALSE
#undef Py_RETURN_NOTIMPLEMENTED

/* The names of the capsules that pass rules, and a copy of a game, from _rules to _engine. */
#define RULES_CAPSULE "underboss.rules"
#define GAME_CAPSULE "underboss.game"

/* Raises the exception for a failure, and returns null. `reason` is for UB_BAD_ARGUMENT. */
static inline PyObject *raise_status(ub_status status, const char *reason) {
    if (status == UB_NO_MEMORY) {
        return PyErr_NoMemory();
    }
    PyErr_SetString(status == UB_OVERFLOW ? PyExc_OverflowError : PyExc_ValueError,
                    status == UB_BAD_ARGUMENT && reason && reason[0] ? reason
                                                                     : ub_status_text(status));
    return NULL;
}

/* Converts the text from a library call into a str and frees it, or raises that call's failure. */
static inline PyObject *take_text(ub_status status, char **text, const char *reason) {
    PyObject *result = status == UB_OK ? PyUnicode_FromString(*text) : raise_status(status, reason);
    ub_free(*text);
    return result;
}

/* Reads an integer from `low` to `high`. `what` names it in the exception. */
static inline bool read_whole(PyObject *object, const char *what, long long low, long long high,
                              long long *number) {
    int overflow = 0;
    *number = PyLong_AsLongLongAndOverflow(object, &overflow);
    if (*number == -1 && PyErr_Occurred()) {
        return false;
    }
    if (overflow || *number < low || *number > high) {
        PyErr_Format(PyExc_ValueError, "%s must be from %lld to %lld", what, low, high);
        return false;
    }
    return true;
}

/* A tuple of `count` items, each a new reference from `item`. */
typedef PyObject *ItemMaker(const void *context, size_t index);
static inline PyObject *tuple_of(size_t count, ItemMaker *item, const void *context) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++) {
        PyObject *made = item(context, i);
        if (!made || PyTuple_SetItem(tuple, (Py_ssize_t)i, made) != 0) {
            Py_CLEAR(tuple);
        }
    }
    return tuple;
}

/* The last step of a heap type's destructor. */
static inline void free_instance(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    freefunc release = (freefunc)PyType_GetSlot(type, Py_tp_free);
    release(self);
    Py_DECREF(type);
}

/* Returns a borrowed reference, which lasts as long as the process; null on failure. */
static inline PyTypeObject *add_type(PyObject *module, PyType_Spec *spec) {
    PyTypeObject *type = (PyTypeObject *)PyType_FromSpec(spec);
    return type && PyModule_AddType(module, type) == 0 ? type : NULL;
}
