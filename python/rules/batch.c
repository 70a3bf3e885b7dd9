#include "batch.h"

#include "rules.h"

enum { OBSERVATIONS, MASKS, REWARDS, ENDINGS, ACTIONS, BUFFERS };

typedef struct {
    PyObject base;
    ub_batch *batch;
    PyObject *buffers; /* A tuple. */
    size_t sizes[BUFFERS];
} BatchObject;

static void *start_of(const BatchObject *self, Py_ssize_t buffer) {
    return PyByteArray_AsString(PyTuple_GetItem(self->buffers, buffer));
}

static ub_batch_arrays arrays_of(const BatchObject *self) {
    return (ub_batch_arrays){start_of(self, OBSERVATIONS), start_of(self, MASKS),
                             start_of(self, REWARDS), start_of(self, ENDINGS)};
}

static PyObject *new_buffer(const void *sizes, size_t index) {
    return PyObject_CallFunction((PyObject *)&PyByteArray_Type, "n",
                                 (Py_ssize_t)((const size_t *)sizes)[index]);
}

static bool deal_games(BatchObject *self, const ub_rules *rules, size_t count, uint32_t deal) {
    self->sizes[OBSERVATIONS] = count * ub_observation_size(rules) * sizeof(float);
    self->sizes[MASKS] = count * UB_ACTIONS;
    self->sizes[REWARDS] = count * sizeof(float);
    self->sizes[ENDINGS] = count;
    self->sizes[ACTIONS] = count * sizeof(int64_t);
    self->buffers = tuple_of(BUFFERS, new_buffer, self->sizes);
    if (!self->buffers) {
        return false;
    }
    ub_batch_arrays arrays = arrays_of(self);
    return ub_batch_new(&self->batch, rules, count, deal, &arrays) == UB_OK || PyErr_NoMemory();
}

static PyObject *batch_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords)) {
    RulesObject *rules = NULL;
    PyObject *size = NULL, *first = NULL;
    long long count = 0, deal = 0;
    if (!PyArg_ParseTuple(arguments, "O!OO:Batch", rules_type, &rules, &size, &first) ||
        !read_whole(size, "the size of a batch", 1, UB_BATCH_LIMIT, &count) ||
        !read_whole(first, "a deal", 0, UINT32_MAX, &deal)) {
        return NULL;
    }
    BatchObject *self = (BatchObject *)PyType_GenericAlloc(type, 0);
    if (self && !deal_games(self, rules->rules, (size_t)count, (uint32_t)deal)) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void batch_release(BatchObject *self) {
    ub_batch_free(self->batch);
    Py_XDECREF(self->buffers);
    free_instance(&self->base);
}

/* Python code can resize a bytearray, and the library would then write past its end. */
static bool check_buffers(const BatchObject *self) {
    for (Py_ssize_t i = 0; i < BUFFERS; i++) {
        if ((size_t)PyByteArray_Size(PyTuple_GetItem(self->buffers, i)) != self->sizes[i]) {
            raise_status(UB_BAD_ARGUMENT, "a buffer of the batch has been resized");
            return false;
        }
    }
    return true;
}

static PyObject *none_or_failure(const BatchObject *self, ub_status status) {
    return status == UB_OK ? Py_NewRef(Py_None) : raise_status(status, ub_batch_error(self->batch));
}

static PyObject *step(BatchObject *self, PyObject *Py_UNUSED(nothing)) {
    if (!check_buffers(self)) {
        return NULL;
    }
    ub_batch_arrays arrays = arrays_of(self);
    return none_or_failure(self, ub_batch_step(self->batch, start_of(self, ACTIONS), &arrays));
}

static PyObject *save(BatchObject *self, PyObject *Py_UNUSED(nothing)) {
    char *text = NULL;
    return take_text(ub_batch_save(self->batch, &text), &text, NULL);
}

static PyObject *restore(BatchObject *self, PyObject *saved) {
    const char *text = NULL;
    if (!PyArg_Parse(saved, "s", &text) || !check_buffers(self)) {
        return NULL;
    }
    ub_batch_arrays arrays = arrays_of(self);
    return none_or_failure(self, ub_batch_restore(self->batch, text, &arrays));
}

static PyObject *buffers(BatchObject *self, PyObject *Py_UNUSED(nothing)) {
    return Py_NewRef(self->buffers);
}

static PyMethodDef methods[] = {
    {"step", (PyCFunction)step, METH_NOARGS, NULL},
    {"save", (PyCFunction)save, METH_NOARGS, NULL},
    {"restore", (PyCFunction)restore, METH_O, NULL},
    {"buffers", (PyCFunction)buffers, METH_NOARGS, NULL},
    {0},
};

PyType_Spec batch_spec = {
    .name = "underboss._rules.Batch",
    .basicsize = sizeof(BatchObject),
    .flags = Py_TPFLAGS_DEFAULT,
    .slots =
        (PyType_Slot[]){
            {Py_tp_new, batch_new}, {Py_tp_dealloc, batch_release}, {Py_tp_methods, methods}, {0}},
};
