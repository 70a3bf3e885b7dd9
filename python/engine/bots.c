#include "bots.h"

#include "api/handles.h"
#include "bots/bot_check.h"
#include "bots/bot_name.h"
#include "capsules.h"
#include "channel.h"
#include "game/notation.h"
#include "game/play.h"
#include "html/game_page.h"

#define BOT_CAPSULE "underboss.bot"

typedef struct {
    Bot bot;
    PythonChannel channel;
    BotLimits limits;
    Rules rules;
} KitBot;

int as_bot(PyObject *capsule, Bot **bot) {
    return (*bot = PyCapsule_GetPointer(capsule, BOT_CAPSULE)) != NULL;
}

PyObject *str_of_text(Text *text) {
    char *string = NULL;
    return take_text(text_finish(text, &string), &string, NULL);
}

bool raise_unless_ok(bool ok, const Error *error) {
    if (!ok && !PyErr_Occurred()) {
        raise_status(status_of_refusal(error), error->message);
    }
    return !PyErr_Occurred();
}

static void free_bot(PyObject *capsule) {
    KitBot *self = PyCapsule_GetPointer(capsule, BOT_CAPSULE);
    text_free(&self->bot.request);
    python_channel_free(&self->channel);
    free(self);
}

static PyObject *new_bot(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *process = NULL;
    ub_rules *rules = NULL;
    BotLimits limits = {0};
    if (!PyArg_ParseTuple(arguments, "OO&III", &process, as_rules, &rules, &limits.movetime,
                          &limits.margin, &limits.startup)) {
        return NULL;
    }
    KitBot *self = malloc(sizeof *self);
    PyObject *capsule = self ? PyCapsule_New(self, BOT_CAPSULE, free_bot) : PyErr_NoMemory();
    if (!self || !capsule) {
        free(self);
        return NULL;
    }
    *self = (KitBot){
        .bot = {.channel = &self->channel.channel, .limits = &self->limits, .rules = &self->rules},
        .channel = python_channel(process),
        .limits = limits,
        .rules = rules->values};
    return capsule;
}

/* Raises BotFault, with the fault's words and the evidence for it. Frees the check. */
static PyObject *raise_fault(PyObject *module, Check *check) {
    Text evidence = {0};
    write_evidence(check, &evidence);
    PyObject *details = Py_BuildValue("sN", check->fault.words, str_of_text(&evidence));
    PyObject *type = details ? PyObject_GetAttrString(module, "BotFault") : NULL;
    if (type) {
        PyErr_SetObject(type, details);
    }
    Py_XDECREF(type);
    Py_XDECREF(details);
    check_free(check);
    return NULL;
}

/* Whether the bot passed. If not, this raises, and frees the check. */
static bool require_pass(PyObject *module, bool ok, const Error *error, Check *check) {
    if (!raise_unless_ok(ok, error)) {
        check_free(check);
        return false;
    }
    return has_passed(check) || raise_fault(module, check);
}

static PyObject *try_start(PyObject *module, PyObject *capsule) {
    Bot *bot = NULL;
    Check check = {0};
    Error error;
    return as_bot(capsule, &bot) &&
                   require_pass(module, check_start(bot, &check.fault, &check.errors, &error),
                                &error, &check)
               ? Py_NewRef(Py_None)
               : NULL;
}

static PyObject *run_check(PyObject *module, PyObject *capsule) {
    Bot *bot = NULL;
    Check check = {0};
    Error error;
    if (!as_bot(capsule, &bot) ||
        !require_pass(module, check_bot(bot, &check, &error), &error, &check)) {
        return NULL;
    }
    Text findings = {0};
    write_check_findings(&check, bot->limits, &findings);
    check_free(&check);
    return str_of_text(&findings);
}

static PyObject *ask_move(PyObject *module, PyObject *arguments) {
    Bot *bot = NULL;
    ub_game *game = NULL;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_bot, &bot, as_game, &game)) {
        return NULL;
    }
    Error error;
    BotMove answer = {0};
    BotResult result = bot->is_running ? BOT_OK : bot_prepare(bot, &error);
    if (result == BOT_OK) {
        result = bot_move(bot, &game->record, &game->position, &answer, &error);
    }
    Check check = {.fault = bot->fault};
    if (result == BOT_AT_FAULT) {
        write_position(bot->rules, &game->position, &check.position);
        bot_take_errors(bot, &check.errors);
    }
    if (!require_pass(module, result != BOT_FAILED, &error, &check)) {
        return NULL;
    }
    Text output = {0};
    add_safe_lines(&output, "", answer.output);
    return Py_BuildValue("sN", move_name(bot->rules, answer.move), str_of_text(&output));
}

static PyObject *tell_result(PyObject *Py_UNUSED(module), PyObject *arguments) {
    Bot *bot = NULL;
    ub_game *game = NULL;
    int is_b = 0;
    if (!PyArg_ParseTuple(arguments, "O&O&p", as_bot, &bot, as_game, &game, &is_b)) {
        return NULL;
    }
    GameEnd end = {game->position, position_winner(&game->position) == 1, NULL};
    bot_tell_result(bot, (unsigned)is_b, &end);
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *quit_bot(PyObject *Py_UNUSED(module), PyObject *capsule) {
    Bot *bot = NULL;
    if (as_bot(capsule, &bot)) {
        bot_stop(bot);
    }
    return PyErr_Occurred() ? NULL : Py_NewRef(Py_None);
}

static PyObject *name_bot(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *tuple = NULL;
    unsigned detail = 0;
    if (!PyArg_ParseTuple(arguments, "O!I", &PyTuple_Type, &tuple, &detail)) {
        return NULL;
    }
    const char *words[MAX_WORDS] = {0};
    Py_ssize_t count = Py_MIN(PyTuple_Size(tuple), MAX_WORDS);
    for (Py_ssize_t i = 0; i < count; i++) {
        if (!PyArg_Parse(PyTuple_GetItem(tuple, i), "y", &words[i])) {
            return NULL;
        }
    }
    return PyUnicode_FromString(bot_name(words, (size_t)count, detail).text);
}

static PyObject *read_level(PyObject *Py_UNUSED(module), PyObject *bytes) {
    const char *typed = NULL;
    if (!PyArg_Parse(bytes, "y", &typed)) {
        return NULL;
    }
    if (!names_computer(typed)) {
        return Py_NewRef(Py_None);
    }
    Level level;
    Error error;
    return raise_unless_ok(computer_level_read(typed, &level, &error), &error)
               ? PyFloat_FromDouble(level_number(level))
               : NULL;
}

bool add_bot_calls(PyObject *module) {
    static PyMethodDef functions[] = {
        {"new_bot", new_bot, METH_VARARGS, NULL},
        {"try_start", try_start, METH_O, NULL},
        {"check_bot", run_check, METH_O, NULL},
        {"ask_move", ask_move, METH_VARARGS, NULL},
        {"tell_result", tell_result, METH_VARARGS, NULL},
        {"quit_bot", quit_bot, METH_O, NULL},
        {"name_bot", name_bot, METH_VARARGS, NULL},
        {"read_level", read_level, METH_O, NULL},
        {0},
    };
    BotLimits usual = bot_limits_default();
    PyObject *fault = PyErr_NewException("underboss._engine.BotFault", NULL, NULL);
    bool ok = PyModule_AddObjectRef(module, "BotFault", fault) == 0 &&
              PyModule_AddFunctions(module, functions) == 0 &&
              PyModule_AddIntMacro(module, MAX_BOT_LINE) == 0 &&
              PyModule_AddIntMacro(module, ERROR_TAIL) == 0 &&
              PyModule_AddIntMacro(module, NAME_DETAILS) == 0 &&
              PyModule_AddIntMacro(module, MAX_MILLISECONDS) == 0 &&
              PyModule_AddIntConstant(module, "HAS_PAGE", game_page_is_built()) == 0 &&
              PyModule_AddIntConstant(module, "USUAL_MOVETIME", (long)usual.movetime) == 0 &&
              PyModule_AddIntConstant(module, "USUAL_MARGIN", (long)usual.margin) == 0 &&
              PyModule_AddIntConstant(module, "USUAL_STARTUP", (long)usual.startup) == 0;
    Py_XDECREF(fault);
    return ok;
}
