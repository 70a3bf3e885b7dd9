#include "vector.h"

#include "capsules.h"

#include "api/engine_handle.h"
#include "engine/levels.h"
#include "game/observation.h"
#include "game/observation_v1.h"
#include "game/rules_hash.h"
#include "rules/game.h"

typedef struct {
    ub_engine *engine;
    Level level;
    int version;
    PyObject *games;
    const char *sides;
    const uint8_t *actions;
    size_t count;
    size_t observation_size;
} Step;

/* At the slow levels, other threads run meanwhile. They could change the game, so the position is a
 * copy. */
static Move choose_move(const Step *step, Position position) {
    PyThreadState *thread = level_is_instant(step->level) ? NULL : PyEval_SaveThread();
    Move move = move_at_level(step->engine->search, step->engine->network, &position, step->level);
    if (thread) {
        PyEval_RestoreThread(thread);
    }
    return move;
}

/* Does the same as UnderbossEnv.step, or as its reset if there is no action. */
static StepOutcome play_turn(const Step *step, ub_game *game, ub_side agent, ub_move action) {
    bool has_action = action < NO_ACTION;
    if (has_action && ub_game_to_move(game) == agent) {
        /* Ask first, because ub_game_apply is slow to put its reason for a refusal into words. */
        if (!moves_have(game->legal, action)) {
            return ILLEGAL;
        }
        ub_game_apply(game, action);
    }
    if (ub_game_to_move(game) != UB_NOBODY && ub_game_to_move(game) != agent) {
        ub_game_apply(game, (ub_move)choose_move(step, game->position));
    }
    ub_side winner = ub_game_winner(game);
    return !has_action || winner == UB_NOBODY ? GOES_ON : winner == agent ? WON : LOST;
}

/* A game that is over allows only rest: see UnderbossEnv.action_masks. */
static void write_mask(const ub_game *game, StepOutcome outcome, char *mask) {
    MoveSet legal = outcome == GOES_ON && game->legal ? game->legal : move_bit(MOVE_REST);
    memset(mask, 0, UB_ACTIONS);
    while (legal) {
        mask[moves_take(&legal)] = 1;
    }
}

static ub_game *game_at(const Step *step, size_t index) {
    return ((GameObject *)PyTuple_GetItem(step->games, (Py_ssize_t)index))->game;
}

static bool play_games(const Step *step, float *observations, char *masks, char *outcomes) {
    for (size_t i = 0; i < step->count; i++) {
        if (PyErr_CheckSignals() != 0) { /* So that Ctrl-C ends a long step. */
            return false;
        }
        ub_game *game = game_at(step, i);
        ub_side agent = step->sides[i] == 'a' ? UB_SIDE_A : UB_SIDE_B;
        StepOutcome outcome = play_turn(step, game, agent, step->actions[i]);
        (step->version ? observe_v1 : observe)(game->record.rules, &game->position, (unsigned)agent,
                                               observations + i * step->observation_size);
        write_mask(game, outcome, masks + i * UB_ACTIONS);
        outcomes[i] = (char)outcome;
    }
    return true;
}

static bool check_types(const Step *step) {
    PyObject *module = PyImport_ImportModule("underboss._rules");
    PyObject *type = module ? PyObject_GetAttrString(module, "Game") : NULL;
    bool ok = type != NULL;
    for (size_t i = 0; ok && i < step->count; i++) {
        ok = PyObject_TypeCheck(PyTuple_GetItem(step->games, (Py_ssize_t)i), (PyTypeObject *)type);
        if (!ok) {
            PyErr_Format(PyExc_TypeError, "the game of environment %zu is not a Game", i);
        }
    }
    Py_XDECREF(type);
    Py_XDECREF(module);
    return ok;
}

/* A program can replace an environment's game. Under other rules, its observation could overrun its
 * row. Hashing rules is slow, but the games nearly always share one copy of them. */
static bool check_rules(const Step *step) {
    const Rules *checked = NULL;
    for (size_t i = 0; i < step->count; i++) {
        const Rules *rules = game_at(step, i)->record.rules;
        if (rules != checked && rules_hash(rules) != step->engine->rules_hash) {
            PyErr_Format(PyExc_ValueError, "game %zu has other rules than game 0", i);
            return false;
        }
        checked = rules;
    }
    return true;
}

static bool read_step(PyObject *arguments, Step *step) {
    PyObject *sides = NULL, *actions = NULL;
    double level = 0;
    if (!PyArg_ParseTuple(arguments, "O&dpO!SS:step_games", as_engine, &step->engine, &level,
                          &step->version, &PyTuple_Type, &step->games, &sides, &actions)) {
        return false;
    }
    Py_ssize_t count = PyTuple_Size(step->games);
    if (PyBytes_Size(sides) != count || PyBytes_Size(actions) != count ||
        !level_of_number(level, &step->level)) {
        PyErr_SetString(PyExc_ValueError, "expected a level, and a side and action for each game");
        return false;
    }
    step->count = (size_t)count;
    step->sides = PyBytes_AsString(sides);
    step->actions = (const uint8_t *)PyBytes_AsString(actions);
    return check_types(step) && check_rules(step);
}

static PyObject *new_buffer(const void *sizes, size_t index) {
    return PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)((const size_t *)sizes)[index]);
}

static void *start_of(PyObject *buffers, Py_ssize_t index) {
    return PyByteArray_AsString(PyTuple_GetItem(buffers, index));
}

PyObject *step_games(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Step step = {0};
    if (!read_step(arguments, &step)) {
        return NULL;
    }
    const Rules *rules = &step.engine->network->rules;
    step.observation_size = step.version ? observation_v1_size(rules) : observation_size(rules);
    size_t sizes[] = {step.count * step.observation_size * sizeof(float), step.count * UB_ACTIONS,
                      step.count};
    PyObject *buffers = tuple_of(sizeof sizes / sizeof *sizes, new_buffer, sizes);
    if (buffers &&
        !play_games(&step, start_of(buffers, 0), start_of(buffers, 1), start_of(buffers, 2))) {
        Py_CLEAR(buffers);
    }
    return buffers;
}
