#include "duel.h"

#include "api/engine_handle.h"
#include "bots.h"
#include "bots/duel.h"
#include "capsules.h"
#include "engine/weights.h"
#include "html/bot_page.h"
#include "html/game_page.h"
#include "html/page.h"

#define DUEL_CAPSULE "underboss.duel"

typedef struct {
    Duel duel;
    BotPage page;
    Name names[PLAYERS];
    Rules rules;
} KitDuel;

static int as_duel(PyObject *capsule, KitDuel **duel) {
    return (*duel = PyCapsule_GetPointer(capsule, DUEL_CAPSULE)) != NULL;
}

static void free_duel(PyObject *capsule) {
    KitDuel *self = PyCapsule_GetPointer(capsule, DUEL_CAPSULE);
    duel_free(&self->duel);
    bot_page_free(&self->page);
    free(self);
}

static PyObject *new_duel(PyObject *Py_UNUSED(module), PyObject *arguments) {
    ub_rules *rules = NULL;
    const char *names[PLAYERS] = {0};
    unsigned seed = 0;
    int is_about_second = 0;
    if (!PyArg_ParseTuple(arguments, "O&ssIp", as_rules, &rules, &names[0], &names[1], &seed,
                          &is_about_second)) {
        return NULL;
    }
    KitDuel *self = calloc(1, sizeof *self);
    PyObject *capsule = self ? PyCapsule_New(self, DUEL_CAPSULE, free_duel) : PyErr_NoMemory();
    if (!self || !capsule) {
        free(self);
        return NULL;
    }
    self->rules = rules->values;
    self->duel.seed = seed;
    self->duel.subject = (unsigned)is_about_second;
    for (unsigned bot = 0; bot < PLAYERS; bot++) {
        JOIN_INTO(self->names[bot].text, names[bot]);
        self->duel.names[bot] = self->names[bot].text;
    }
    bot_page_begin(&self->page, &self->rules, self->duel.names, PLAYERS, self->duel.subject,
                   EVERYBODY);
    return capsule;
}

static PyObject *play_game(PyObject *Py_UNUSED(module), PyObject *arguments) {
    KitDuel *self = NULL;
    Bot *bots[PLAYERS] = {0};
    Error error;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", as_duel, &self, as_bot, &bots[0], as_bot,
                          &bots[1]) ||
        !raise_unless_ok(duel_play(&self->duel, bots, &error), &error)) {
        return NULL;
    }
    const PlayedGame *game = &self->duel.last.played;
    bot_page_add_game(&self->page, game);
    Record record;
    if (!raise_unless_ok(played_game_record(&self->rules, game, &record, &error), &error)) {
        return NULL;
    }
    JsonWriter json = object_writer(COMPACT);
    put_game_summary(&json, game, (const unsigned[]){1, 1}, true);
    put_game_details(&json, game, &record);
    Text text = writer_finish(&json);
    return Py_BuildValue("IN", self->duel.won, str_of_text(&text));
}

static Coach quick_coach(const ub_engine *engine) {
    return review_coach(engine->search, engine->network, NODES_PER_QUICK_REVIEW);
}

static PyObject *report(PyObject *Py_UNUSED(module), PyObject *arguments) {
    KitDuel *self = NULL;
    ub_engine *engine = NULL;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_duel, &self, as_engine, &engine)) {
        return NULL;
    }
    Coach coach = quick_coach(engine);
    Text faults = {0}, score = {0}, habits = {0};
    write_duel_faults(&self->duel, &faults);
    write_duel_score(&self->duel, &score);
    write_duel_habits(&self->duel, &coach, &habits);
    return Py_BuildValue("NNN", str_of_text(&faults), str_of_text(&score), str_of_text(&habits));
}

static PyObject *duel_page(PyObject *Py_UNUSED(module), PyObject *arguments) {
    KitDuel *self = NULL;
    ub_engine *engine = NULL;
    if (!PyArg_ParseTuple(arguments, "O&O&", as_duel, &self, as_engine, &engine)) {
        return NULL;
    }
    Coach coach = quick_coach(engine);
    Text score = {0}, summary = {0}, html = {0};
    write_duel_score(&self->duel, &score);
    html_element(&summary, "p", text_string(&score));
    bot_page_write(&self->page, text_string(&summary), &coach, &html);
    text_fail(&html, score.status != UB_OK ? score.status : summary.status);
    text_free(&score);
    text_free(&summary);
    return str_of_text(&html);
}

static PyObject *game_page(PyObject *Py_UNUSED(module), PyObject *capsule) {
    ub_engine *engine = NULL;
    if (!as_engine(capsule, &engine)) {
        return NULL;
    }
    if (!game_page_is_built()) {
        return Py_NewRef(Py_None);
    }
    Text weights = {0}, html = {0};
    network_write(engine->network, &weights);
    text_fail(&html, weights.status);
    write_game_page(&engine->network->rules, (Span){weights.data, weights.length}, &html);
    text_free(&weights);
    return str_of_text(&html);
}

bool add_duel_calls(PyObject *module) {
    static PyMethodDef functions[] = {
        {"new_duel", new_duel, METH_VARARGS, NULL}, {"play_game", play_game, METH_VARARGS, NULL},
        {"report", report, METH_VARARGS, NULL},     {"duel_page", duel_page, METH_VARARGS, NULL},
        {"game_page", game_page, METH_O, NULL},     {0},
    };
    return PyModule_AddFunctions(module, functions) == 0;
}
