#include "views.h"

#include "values.h"

PyObject *view_position(GameObject *self, void *Py_UNUSED(closure)) {
    char *text = NULL;
    return take_text(ub_game_position(self->game, &text), &text, NULL);
}

PyObject *view_to_move(GameObject *self, void *Py_UNUSED(closure)) {
    return letter_or_none(ub_game_to_move(self->game));
}

PyObject *view_winner(GameObject *self, void *Py_UNUSED(closure)) {
    return letter_or_none(ub_game_winner(self->game));
}

PyObject *view_result(GameObject *self, void *Py_UNUSED(closure)) {
    char *text = NULL;
    return ub_game_winner(self->game) == UB_NOBODY
               ? Py_NewRef(Py_None)
               : take_text(ub_game_result(self->game, &text), &text, NULL);
}

PyObject *view_key(GameObject *self, void *Py_UNUSED(closure)) {
    return PyLong_FromUnsignedLongLong(ub_game_key(self->game));
}

PyObject *view_moves(GameObject *self, void *Py_UNUSED(closure)) {
    /* Copy the moves first. Making the tuple can start the garbage collector, which can run Python
     * code that changes the game. */
    ub_move copy[UINT8_MAX];
    const ub_move *moves = NULL;
    size_t count = ub_game_history(self->game, &moves);
    return move_names(self->rules, memcpy(copy, moves, count), count);
}

PyObject *view_weeks_left(GameObject *self, void *Py_UNUSED(closure)) {
    ub_numbers numbers;
    ub_game_numbers(self->game, &numbers);
    return PyLong_FromUnsignedLong(numbers.weeks_left);
}

static uint32_t field_at(const void *row, const size_t *offset) {
    return *(const uint32_t *)((const char *)row + *offset);
}

static PyObject *by_letter(const uint32_t *values, size_t count) {
    PyObject *dict = PyDict_New();
    for (size_t mob = 0; dict && mob < count; mob++) {
        PyObject *value = PyLong_FromUnsignedLong(values[mob]);
        if (!value || PyDict_SetItem(dict, mob_letters[mob], value) != 0) {
            Py_CLEAR(dict);
        }
        Py_XDECREF(value);
    }
    return dict;
}

PyObject *view_mob_numbers(GameObject *self, void *closure) {
    ub_numbers numbers;
    uint32_t values[UB_MOB_LIMIT];
    ub_game_numbers(self->game, &numbers);
    for (unsigned mob = 0; mob < numbers.mob_count; mob++) {
        values[mob] = field_at(&numbers.mobs[mob], closure);
    }
    return by_letter(values, numbers.mob_count);
}

PyObject *view_player_numbers(GameObject *self, void *closure) {
    ub_numbers numbers;
    ub_game_numbers(self->game, &numbers);
    uint32_t values[] = {field_at(&numbers.players[0], closure),
                         field_at(&numbers.players[1], closure)};
    return by_letter(values, 2);
}

PyObject *view_board(GameObject *self, PyObject *Py_UNUSED(arguments)) {
    char *text = NULL;
    return take_text(ub_game_board(self->game, &text), &text, NULL);
}

static PyObject *mob_at(const void *state, size_t index) {
    return mob_value(&((const ub_state *)state)->mobs[index]);
}

static PyObject *heat_at(const void *state, size_t index) {
    return PyLong_FromUnsignedLong(((const ub_state *)state)->heat[index]);
}

static PyObject *player_at(const void *state, size_t index) {
    return player_value(&((const ub_state *)state)->players[index]);
}

static PyObject *city_at(const void *state, size_t index) {
    const ub_map_city *city = &((const ub_state *)state)->cities[index];
    return Py_BuildValue("nsIN", (Py_ssize_t)index + 1, city->name, city->value,
                         letter_or_none(city->owner));
}

PyObject *view_state(GameObject *self, PyObject *Py_UNUSED(arguments)) {
    ub_state *state = NULL;
    if (ub_game_state(self->game, &state) != UB_OK) {
        return PyErr_NoMemory();
    }
    PyObject *result = Py_BuildValue(
        "IINNNN", state->week, state->weeks, tuple_of(state->mob_count, mob_at, state),
        tuple_of(state->mob_count, heat_at, state), tuple_of(2, player_at, state),
        tuple_of(state->city_count, city_at, state));
    ub_state_free(state);
    return result;
}

PyObject *view_offer(GameObject *self, PyObject *arguments) {
    ub_move move = 0;
    ub_offer *offer = NULL;
    if (!PyArg_ParseTuple(arguments, "b", &move)) {
        return NULL;
    }
    ub_status status = ub_game_offer(self->game, move, &offer);
    if (status != UB_OK) {
        return raise_status(status, "these rules have no such move");
    }
    const ub_effects *effects = &offer->effects;
    PyObject *result = Py_BuildValue(
        "{ss ss sN s(III) s{sIsI} sI sI sN sN sN ss ss ss}", "move", offer->notation, "label",
        offer->label, "legal", PyBool_FromLong(offer->obstacle == UB_NO_OBSTACLE), "cost",
        offer->cost.wealth, offer->cost.money, offer->cost.strength, "points", "a",
        effects->points[0], "b", effects->points[1], "strength", effects->strength, "loot",
        effects->loot, "loser", letter_or_none(effects->loser), "wiped_out",
        PyBool_FromLong(effects->wiped_out), "winner", letter_or_none(effects->winner), "preview",
        offer->preview, "reason", offer->reason, "story", offer->story);
    ub_free(offer);
    return result;
}

PyObject *view_observation(GameObject *self, PyObject *arguments) {
    int is_b = 0;
    if (!PyArg_ParseTuple(arguments, "p", &is_b)) {
        return NULL;
    }
    size_t size = ub_observation_size(self->rules->rules) * sizeof(float);
    PyObject *bytes = PyByteArray_FromStringAndSize(NULL, (Py_ssize_t)size);
    if (bytes) {
        ub_game_observe(self->game, is_b ? UB_SIDE_B : UB_SIDE_A,
                        (float *)PyByteArray_AsString(bytes));
    }
    return bytes;
}
