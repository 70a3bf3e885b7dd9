/* The extension underboss._engine. Calls release the GIL, so engine.py holds a lock to keep
 * two threads from using one engine. Moves are returned as their numbers. */
#include "bots.h"
#include "capsules.h"
#include "duel.h"
#include "vector.h"

#include "api/engine_handle.h"
#include "engine/levels.h"

#ifdef _WIN32
#include <windows.h>
#else
#include <time.h>
#endif

#define WITHOUT_GIL(statement)                                                                     \
    do {                                                                                           \
        PyThreadState *thread = PyEval_SaveThread();                                               \
        statement;                                                                                 \
        PyEval_RestoreThread(thread);                                                              \
    } while (0)

static const char wrong_game[] = "the game is over, or has other rules than the engine";

static void free_engine(PyObject *capsule) {
    ub_engine_free(PyCapsule_GetPointer(capsule, ENGINE_CAPSULE));
}

static PyObject *create(PyObject *Py_UNUSED(module), PyObject *arguments) {
    ub_engine_options options = ub_engine_defaults();
    ub_rules *rules = NULL;
    PyObject *contents = NULL;
    char *weights = NULL;
    Py_ssize_t size = 0;
    if (!PyArg_ParseTuple(arguments, "O&O:Engine", as_rules, &rules, &contents) ||
        (contents != Py_None && PyBytes_AsStringAndSize(contents, &weights, &size) != 0)) {
        return NULL;
    }
    options.weights = weights;
    options.weights_size = (size_t)size;
    ub_engine *engine = NULL;
    ub_status status = UB_OK;
    WITHOUT_GIL(status = ub_engine_new_with(&engine, rules, &options));
    PyObject *capsule = status == UB_OK
                            ? PyCapsule_New(engine, ENGINE_CAPSULE, free_engine)
                            : raise_status(status, "the weights are damaged, or for other rules");
    if (!capsule) {
        ub_engine_free(engine);
    }
    return capsule;
}

static PyObject *choose(PyObject *Py_UNUSED(module), PyObject *arguments) {
    ub_engine *engine = NULL;
    ub_game *game = NULL;
    double level = 0;
    if (!PyArg_ParseTuple(arguments, "O&O&d:choose", as_engine, &engine, as_game, &game, &level)) {
        return NULL;
    }
    ub_move move = 0;
    ub_status status = UB_OK;
    WITHOUT_GIL(status = ub_engine_choose_move(engine, game, level, &move));
    return status == UB_OK ? PyLong_FromLong(move)
                           : raise_status(status, "a level is from 1 to 6, in tenths");
}

static double seconds_now(void) {
#ifdef _WIN32
    LARGE_INTEGER ticks, ticks_per_second;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&ticks_per_second);
    return (double)ticks.QuadPart / (double)ticks_per_second.QuadPart;
#else
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
#endif
}

typedef struct {
    double deadline;
    double
        next_signal_check; /* When to check for signals next, so that Ctrl-C ends a long search. */
    PyThreadState *thread;
    bool is_interrupted;
} StopCheck;

static bool must_stop(void *context) {
    StopCheck *check = context;
    double now = seconds_now();
    if (now > check->next_signal_check && !check->is_interrupted) {
        check->next_signal_check = now + 0.1;
        PyEval_RestoreThread(check->thread);
        check->is_interrupted = PyErr_CheckSignals() != 0;
        check->thread = PyEval_SaveThread();
    }
    return check->is_interrupted || now > check->deadline;
}

static PyObject *search(PyObject *Py_UNUSED(module), PyObject *arguments) {
    ub_engine *engine = NULL;
    ub_game *game = NULL;
    PyObject *limits[2] = {NULL, NULL};
    long long nodes = 0, depth = 0;
    double seconds = 0;
    if (!PyArg_ParseTuple(arguments, "O&O&OOd:search", as_engine, &engine, as_game, &game,
                          &limits[0], &limits[1], &seconds) ||
        !read_whole(limits[0], "nodes", 0, INT64_MAX, &nodes) ||
        !read_whole(limits[1], "depth", 0, UINT32_MAX, &depth)) {
        return NULL;
    }
    StopCheck check = {seconds_now() + seconds, seconds_now() + 0.1, PyEval_SaveThread(), false};
    ub_search_options options = ub_search_defaults();
    options.nodes = (uint64_t)nodes;
    options.depth = (uint32_t)depth;
    options.stop = must_stop;
    options.context = &check;
    ub_search_result found;
    ub_status status = ub_engine_search(engine, game, &options, &found);
    PyEval_RestoreThread(check.thread);
    if (check.is_interrupted || status != UB_OK) {
        return check.is_interrupted ? NULL : raise_status(status, wrong_game);
    }
    PyObject *line =
        PyBytes_FromStringAndSize((const char *)found.line, (Py_ssize_t)found.line_length);
    return Py_BuildValue("NiNIK", line, found.score, PyBool_FromLong(found.solved), found.depth,
                         (unsigned long long)found.nodes);
}

/* The move of a level that plays as a bot, with so many seconds. */
static PyObject *choose_in_time(PyObject *Py_UNUSED(module), PyObject *arguments) {
    ub_engine *engine = NULL;
    ub_game *game = NULL;
    double number = 0, seconds = 0;
    Level level;
    if (!PyArg_ParseTuple(arguments, "O&O&dd", as_engine, &engine, as_game, &game, &number,
                          &seconds)) {
        return NULL;
    }
    if (!level_of_number(number, &level) || !engine_can_think(engine, game)) {
        return raise_status(UB_BAD_ARGUMENT, NULL);
    }
    StopCheck check = {seconds_now() + seconds, seconds_now() + 0.1, PyEval_SaveThread(), false};
    Limits limits = {.stop = must_stop, .context = &check};
    SearchResult found =
        search_as_bot(engine->search, engine->network, &game->position, level, &limits);
    PyEval_RestoreThread(check.thread);
    return check.is_interrupted ? NULL : PyLong_FromLong(found.line.moves[0]);
}

static PyObject *hint(PyObject *Py_UNUSED(module), PyObject *arguments) {
    ub_engine *engine = NULL;
    ub_game *game = NULL;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_engine, &engine, as_game, &game)) {
        return NULL;
    }
    ub_move move = 0;
    char *reason = NULL;
    ub_status status = UB_OK;
    WITHOUT_GIL(status = ub_engine_hint(engine, game, &move, &reason));
    return Py_BuildValue("BN", move, take_text(status, &reason, wrong_game));
}

static PyObject *review(PyObject *Py_UNUSED(module), PyObject *arguments) {
    ub_engine *engine = NULL;
    ub_game *game = NULL;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_engine, &engine, as_game, &game)) {
        return NULL;
    }
    char *json = NULL;
    ub_status status = UB_OK;
    WITHOUT_GIL(status = ub_engine_review(engine, game, &json));
    return take_text(status, &json, wrong_game);
}

static PyMethodDef functions[] = {
    {"create", create, METH_VARARGS, NULL},
    {"choose", choose, METH_VARARGS, NULL},
    {"search", search, METH_VARARGS, NULL},
    {"hint", hint, METH_VARARGS, NULL},
    {"review", review, METH_VARARGS, NULL},
    {"choose_in_time", choose_in_time, METH_VARARGS, NULL},
    {"step_games", step_games, METH_VARARGS, NULL},
    {0},
};

PyMODINIT_FUNC PyInit__engine(void);
PyMODINIT_FUNC PyInit__engine(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "underboss._engine",
                                     .m_size = -1, .m_methods = functions};
    PyObject *module = PyModule_Create(&definition);
    if (module && !(add_bot_calls(module) && add_duel_calls(module))) {
        Py_CLEAR(module);
    }
    return module;
}
