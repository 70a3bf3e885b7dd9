#include "rules.h"

PyTypeObject *rules_type;

PyObject *move_names(const RulesObject *rules, const ub_move *moves, size_t count) {
    PyObject *tuple = PyTuple_New((Py_ssize_t)count);
    for (size_t i = 0; tuple && i < count; i++) {
        Py_INCREF(rules->names[moves[i]]);
        PyTuple_SetItem(tuple, (Py_ssize_t)i, rules->names[moves[i]]);
    }
    return tuple;
}

static bool name_moves(RulesObject *self) {
    ub_game *game = NULL;
    bool ok = ub_game_deal(&game, self->rules, 0) == UB_OK || PyErr_NoMemory();
    memset(self->by_address, UB_ACTIONS, sizeof self->by_address);
    for (unsigned move = 0; ok && move < UB_ACTIONS; move++) {
        const char *text = ub_game_move_text(game, (ub_move)move);
        if (text) {
            self->names[move] = PyUnicode_InternFromString(text);
            ok = self->names[move] != NULL;
            self->by_address[name_slot(self, self->names[move])] = (ub_move)move;
        }
    }
    ub_game_free(game);
    return ok;
}

static bool read_scenario(const char *scenario, ub_rules **rules) {
    char *problems = NULL;
    ub_status status =
        scenario ? ub_rules_from_scenario(rules, scenario, &problems) : ub_rules_standard(rules);
    if (problems) {
        problems[strlen(problems) - 1] = '\0'; /* The last newline. */
    }
    bool ok = status == UB_OK || raise_status(status, problems);
    ub_free(problems);
    return ok;
}

static PyObject *rules_new(PyTypeObject *type, PyObject *arguments, PyObject *keywords) {
    const char *scenario = NULL;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "z:Rules", (char *[]){"", NULL},
                                     &scenario)) {
        return NULL;
    }
    RulesObject *self = (RulesObject *)PyType_GenericAlloc(type, 0);
    if (self && !(read_scenario(scenario, &self->rules) && name_moves(self))) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void rules_release(RulesObject *self) {
    for (unsigned move = 0; move < UB_MOVE_LIMIT; move++) {
        Py_XDECREF(self->names[move]);
    }
    ub_rules_free(self->rules);
    free_instance(&self->base);
}

static PyObject *name_or_none(const void *context, size_t move) {
    const RulesObject *self = context;
    return Py_NewRef(self->names[move] ? self->names[move] : Py_None);
}

static PyObject *get_actions(RulesObject *self, void *Py_UNUSED(closure)) {
    return tuple_of(UB_ACTIONS, name_or_none, self);
}

static PyObject *get_scenario(RulesObject *self, void *Py_UNUSED(closure)) {
    char *text = NULL;
    return take_text(ub_rules_scenario(self->rules, &text), &text, NULL);
}

static PyObject *get_observation_size(RulesObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromSize_t(ub_observation_size(self->rules));
}

static void drop_owner(PyObject *capsule) {
    Py_XDECREF((PyObject *)PyCapsule_GetContext(capsule));
}

static PyObject *get_capsule(RulesObject *self, void *Py_UNUSED(closure)) {
    PyObject *capsule = PyCapsule_New(self->rules, RULES_CAPSULE, drop_owner);
    if (capsule) {
        PyCapsule_SetContext(capsule, Py_NewRef(&self->base));
    }
    return capsule;
}

static PyGetSetDef properties[] = {
    {.name = "actions", .get = (getter)get_actions},
    {.name = "scenario", .get = (getter)get_scenario},
    {.name = "observation_size", .get = (getter)get_observation_size},
    {.name = "capsule", .get = (getter)get_capsule},
    {0},
};

PyType_Spec rules_spec = {
    .name = "underboss._rules.Rules",
    .basicsize = sizeof(RulesObject),
    .flags = Py_TPFLAGS_DEFAULT,
    .slots = (PyType_Slot[]){{Py_tp_new, rules_new},
                             {Py_tp_dealloc, rules_release},
                             {Py_tp_getset, properties},
                             {0}},
};
