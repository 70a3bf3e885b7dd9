#include "game.h"

#include "observation.h"
#include "views.h"

#include <stddef.h>

PyObject *mob_letters[UB_MOB_LIMIT];

/* The UTF-8 of a str. Returns null and raises if it is not a str, or contains a null character. */
static const char *text_of(PyObject *object, const char *what) {
    const char *text = NULL;
    if (!PyUnicode_Check(object)) {
        PyErr_Format(PyExc_TypeError, "%s must be a str, not %R", what, object);
        return NULL;
    }
    return PyArg_Parse(object, "s", &text) ? text : NULL;
}

static bool succeeded(const GameObject *self, ub_status status) {
    return status == UB_OK || raise_status(status, ub_game_error(self->game));
}

static bool begin(GameObject *self) {
    long long deal = 0;
    if (!PyUnicode_Check(self->start)) {
        return read_whole(self->start, "a deal", 0, UINT32_MAX, &deal) &&
               succeeded(self, ub_game_deal(&self->game, self->rules->rules, (uint32_t)deal));
    }
    const char *position = text_of(self->start, "a position");
    return position && succeeded(self, ub_game_deal(&self->game, self->rules->rules, 0)) &&
           succeeded(self, ub_game_set_position(self->game, position));
}

static GameObject *allocate(PyTypeObject *type, RulesObject *rules, PyObject *start) {
    GameObject *self = (GameObject *)PyType_GenericAlloc(type, 0);
    if (self) {
        self->rules = (RulesObject *)Py_NewRef(&rules->base);
        self->start = Py_NewRef(start);
    }
    return self;
}

static PyObject *game_new(PyTypeObject *type, PyObject *arguments, PyObject *Py_UNUSED(keywords)) {
    RulesObject *rules = NULL;
    PyObject *start = NULL;
    if (!PyArg_ParseTuple(arguments, "O!O:Game", rules_type, &rules, &start)) {
        return NULL;
    }
    GameObject *self = allocate(type, rules, start);
    if (self && !begin(self)) {
        Py_CLEAR(self);
    }
    return (PyObject *)self;
}

static void game_release(GameObject *self) {
    ub_game_free(self->game);
    Py_XDECREF((PyObject *)self->rules);
    Py_XDECREF(self->start);
    free_instance(&self->base);
}

static PyObject *clone_game(GameObject *self, PyObject *Py_UNUSED(nothing)) {
    GameObject *made = allocate(Py_TYPE(&self->base), self->rules, self->start);
    if (made && !succeeded(self, ub_game_clone(self->game, &made->game))) {
        Py_CLEAR(made);
    }
    return (PyObject *)made;
}

static PyObject *legal_moves(GameObject *self, PyObject *Py_UNUSED(nothing)) {
    ub_move moves[UB_MOVE_LIMIT];
    return move_names(self->rules, moves, ub_game_legal_moves(self->game, moves));
}

static PyObject *play(GameObject *self, PyObject *name) {
    ub_move move = move_of_name(self->rules, name);
    const char *typed = move == UB_ACTIONS ? text_of(name, "a move") : "";
    if (!typed || !succeeded(self, move == UB_ACTIONS ? ub_game_play(self->game, typed)
                                                      : ub_game_apply(self->game, move))) {
        return NULL;
    }
    return Py_NewRef(Py_None);
}

static PyObject *read_move(GameObject *self, PyObject *typed) {
    const char *text = text_of(typed, "a move");
    ub_move move = 0;
    return text && succeeded(self, ub_game_read_move(self->game, text, &move))
               ? PyUnicode_FromString(ub_game_move_text(self->game, move))
               : NULL;
}

static PyObject *set_names(GameObject *self, PyObject *arguments) {
    const char *a = NULL, *b = NULL;
    return PyArg_ParseTuple(arguments, "ss", &a, &b) &&
                   succeeded(self, ub_game_set_names(self->game, a, b))
               ? Py_NewRef(Py_None)
               : NULL;
}

static PyObject *undo(GameObject *self, PyObject *Py_UNUSED(nothing)) {
    if (!succeeded(self, ub_game_undo(self->game))) {
        return NULL;
    }
    return Py_NewRef(Py_None);
}

/* This many take a few milliseconds. Signals are checked in between, so that Ctrl-C ends a long
 * run. */
enum { PLAYOUTS_BETWEEN_SIGNALS = 10000 };

static PyObject *playouts(GameObject *self, PyObject *arguments) {
    PyObject *wanted = NULL;
    unsigned long long seed = 0;
    long long count = 0;
    if (!PyArg_ParseTuple(arguments, "OK", &wanted, &seed) ||
        !read_whole(wanted, "the count", 1, 10000000, &count)) {
        return NULL;
    }
    uint32_t wins = 0;
    for (long long done = 0; done < count; done += PLAYOUTS_BETWEEN_SIGNALS) {
        if (PyErr_CheckSignals() != 0) {
            return NULL;
        }
        long long part = Py_MIN(count - done, PLAYOUTS_BETWEEN_SIGNALS);
        wins += ub_game_playouts_after(self->game, (uint32_t)done, (uint32_t)part, seed);
    }
    return PyLong_FromUnsignedLong(wins);
}

static void free_clone(PyObject *capsule) {
    ub_game_free(PyCapsule_GetPointer(capsule, GAME_CAPSULE));
}

/* A clone, so that the game can go on while the engine thinks on another thread. */
static PyObject *get_capsule(GameObject *self, void *Py_UNUSED(closure)) {
    ub_game *clone = NULL;
    PyObject *capsule = succeeded(self, ub_game_clone(self->game, &clone))
                            ? PyCapsule_New(clone, GAME_CAPSULE, free_clone)
                            : NULL;
    if (!capsule) {
        ub_game_free(clone);
    }
    return capsule;
}

static PyObject *get_rules(GameObject *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(&self->rules->base);
}

static PyObject *get_start(GameObject *self, void *Py_UNUSED(closure)) {
    return Py_NewRef(self->start);
}

static PyMethodDef methods[] = {
    {"legal_moves", (PyCFunction)legal_moves, METH_NOARGS,
     "legal_moves($self, /)\n--\n\nThe legal moves in the usual order; none once the game is "
     "over."},
    {"play", (PyCFunction)play, METH_O,
     "play($self, move, /)\n--\n\nPlay a move such as 'attack:c', or raise ValueError with the "
     "reason."},
    {"undo", (PyCFunction)undo, METH_NOARGS,
     "undo($self, /)\n--\n\nTake back the last move, or raise ValueError if there is none."},
    {"_clone", (PyCFunction)clone_game, METH_NOARGS, NULL},
    {"_read_move", (PyCFunction)read_move, METH_O, NULL},
    {"_set_names", (PyCFunction)set_names, METH_VARARGS, NULL},
    {"_playouts", (PyCFunction)playouts, METH_VARARGS, NULL},
    {"_board", (PyCFunction)view_board, METH_NOARGS, NULL},
    {"_state", (PyCFunction)view_state, METH_NOARGS, NULL},
    {"_offer", (PyCFunction)view_offer, METH_VARARGS, NULL},
    {"_observe", (PyCFunction)view_observation, METH_VARARGS, NULL},
    {"_observe_v1", (PyCFunction)view_observation_v1, METH_VARARGS, NULL},
    {"_bounds_v1", (PyCFunction)view_observation_v1_bounds, METH_NOARGS, NULL},
    {0},
};

#define VIEW(key, function, words)                                                                 \
    { .name = (key), .get = (getter)(function), .doc = (words) }
#define NUMBER(key, function, type, field, words)                                                  \
    {                                                                                              \
        .name = (key), .get = (getter)(function), .doc = (words), .closure = &(size_t) {           \
            offsetof(type, field)                                                                  \
        }                                                                                          \
    }
#define OF_MOBS(key, field, words) NUMBER(key, view_mob_numbers, ub_mob_numbers, field, words)
#define OF_PLAYERS(key, field, words)                                                              \
    NUMBER(key, view_player_numbers, ub_player_numbers, field, words)

static PyGetSetDef properties[] = {
    VIEW("position", view_position, "The position in notation."),
    VIEW("to_move", view_to_move, "'a' or 'b'; None once the game is over."),
    VIEW("winner", view_winner, "'a' or 'b'; None until the game is over."),
    VIEW("result", view_result, "Who won and how, in words; None until the game is over."),
    VIEW("key", view_key, "A 64-bit hash of the position, for a transposition table."),
    VIEW("moves", view_moves, "The moves that have been played, and can be undone."),
    VIEW("weeks_left", view_weeks_left, "How many moves the mover has left, with this one."),
    OF_MOBS("power", power, "The total power of each mob's crew, by its letter."),
    OF_MOBS("wealth", wealth, "Each mob's wealth, by its letter."),
    OF_MOBS("city_value", city_value, "The total value of each mob's cities, by its letter."),
    OF_PLAYERS("scores", score, "Each player's score, by 'a' and 'b'."),
    OF_PLAYERS("scores_with_bonus", score_with_bonus, "The scores if the game ended now."),
    OF_PLAYERS("strength", strength, "Each player's strength, by 'a' and 'b'."),
    OF_PLAYERS("money", money, "Each player's money, by 'a' and 'b'."),
    OF_PLAYERS("income", income, "The wealth that each player's payday brings."),
    VIEW("_capsule", get_capsule, NULL),
    VIEW("_rules", get_rules, NULL),
    VIEW("_start", get_start, NULL),
    {0},
};

PyType_Spec game_spec = {
    .name = "underboss._rules.Game",
    .basicsize = sizeof(GameObject),
    .flags = Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE,
    .slots = (PyType_Slot[]){{Py_tp_new, game_new},
                             {Py_tp_dealloc, game_release},
                             {Py_tp_methods, methods},
                             {Py_tp_getset, properties},
                             {0}},
};
