#include "core.h"

#include "values.h"

static PyObject *boss_debug(PyObject *Py_UNUSED(module), PyObject *value) {
    ub_boss boss = {0};
    char *text = NULL;
    PyObject *result =
        read_boss(value, &boss) ? take_text(ub_boss_debug(&boss, &text), &text, NULL) : NULL;
    ub_boss_free(&boss);
    return result;
}

/* Returns a member's debug text, its power, and its role after a promotion. */
static PyObject *member_facts(PyObject *Py_UNUSED(module), PyObject *value) {
    ub_member member = {0};
    char *text = NULL;
    PyObject *result = NULL;
    if (read_member(value, &member)) {
        PyObject *debug = take_text(ub_member_debug(&member, &text), &text, NULL);
        unsigned power = ub_role_power(member.role);
        ub_member_get_promotion(&member, NULL);
        result = Py_BuildValue("NIi", debug, power, (int)member.role);
    }
    ub_member_free(&member);
    return result;
}

static PyObject *mob_debug(PyObject *Py_UNUSED(module), PyObject *value) {
    ub_mob mob = {0};
    char *text = NULL;
    PyObject *result =
        read_mob(value, &mob) ? take_text(ub_mob_debug(&mob, &text), &text, NULL) : NULL;
    ub_mob_free(&mob);
    return result;
}

/* Returns only the new member, so that a large mob need not be converted for each recruit. */
static PyObject *recruit(PyObject *Py_UNUSED(module), PyObject *value) {
    ub_boss person = {0};
    ub_mob mob = {0};
    bool ok = read_boss(value, &person) && is_ok(ub_mob_new(&mob, "", "", 0, 0), NULL) &&
              is_ok(ub_mob_recruit(&mob, person.name, person.age), NULL);
    PyObject *result = ok ? member_value(mob.members.items) : NULL;
    ub_mob_free(&mob);
    ub_boss_free(&person);
    return result;
}

static PyObject *attack_between(ub_mob mobs[2]) {
    ub_fight fight;
    return is_ok(ub_mob_attack(&mobs[0], &mobs[1], &fight), NULL)
               ? Py_BuildValue("NN", PyBool_FromLong(fight.attacker_won),
                               PyBool_FromLong(fight.loser_wiped_out))
               : NULL;
}

static PyObject *steal_between(ub_mob mobs[2], PyObject *wanted) {
    long long value = 0;
    uint32_t stolen = 0;
    return read_whole(wanted, "the value", 0, UINT32_MAX, &value) &&
                   is_ok(ub_mob_steal(&mobs[0], &mobs[1], (uint32_t)value, &stolen), NULL)
               ? PyLong_FromUnsignedLong(stolen)
               : NULL;
}

/* Makes an attack, or a heist if there is a third argument. Returns its result and both mobs. */
static PyObject *job(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *doer = NULL, *target = NULL, *wanted = NULL, *result = NULL;
    ub_mob mobs[2] = {{0}, {0}};
    if (PyArg_ParseTuple(arguments, "OO|O", &doer, &target, &wanted) && read_mob(doer, &mobs[0]) &&
        read_mob(target, &mobs[1])) {
        PyObject *outcome = wanted ? steal_between(mobs, wanted) : attack_between(mobs);
        result = outcome ? Py_BuildValue("NNN", outcome, mob_value(&mobs[0]), mob_value(&mobs[1]))
                         : NULL;
    }
    ub_mob_free(&mobs[0]);
    ub_mob_free(&mobs[1]);
    return result;
}

/* Returns True unless this mob owns a city of that name. It also checks the name and the value. */
static PyObject *leaves_city(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *value = NULL, *worth = NULL;
    const char *name = NULL;
    long long number = 0;
    ub_mob mob = {0};
    bool is_free = false;
    bool ok = PyArg_ParseTuple(arguments, "OsO:conquer_city", &value, &name, &worth) &&
              read_whole(worth, "a city's value", 0, UINT8_MAX, &number) && read_mob(value, &mob) &&
              is_ok(ub_mob_conquer_city(&mob, NULL, 0, name, (uint8_t)number, &is_free), NULL);
    ub_mob_free(&mob);
    return ok ? PyBool_FromLong(is_free) : NULL;
}

/* Returns the strength and debug text of a fruit, or of a meat if a fat content is given. */
static PyObject *food_facts(PyObject *Py_UNUSED(module), PyObject *arguments) {
    ub_meat meat = {0};
    double strength = 0;
    char *text = NULL;
    if (!PyArg_ParseTuple(arguments, "d|d", &meat.weight_in_kg, &meat.fat_content)) {
        return NULL;
    }
    ub_fruit fruit = {meat.weight_in_kg};
    bool is_meat = PyTuple_Size(arguments) > 1;
    if (!is_ok(
            ub_food_gives(is_meat ? ub_meat_as_food(&meat) : ub_fruit_as_food(&fruit), &strength),
            "a weight must be finite and not below 0, and a fat content from 0 to 1")) {
        return NULL;
    }
    ub_status status = is_meat ? ub_meat_debug(&meat, &text) : ub_fruit_debug(&fruit, &text);
    return Py_BuildValue("dN", strength, take_text(status, &text, NULL));
}

static double amount_given(const void *amount) {
    return *(const double *)amount;
}

static PyObject *eat(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *value = NULL;
    double amount = 0;
    ub_player player = {0};
    bool ok = PyArg_ParseTuple(arguments, "Od", &value, &amount) && read_player(value, &player) &&
              is_ok(ub_player_eat(&player, (ub_food){amount_given, &amount}),
                    "what a food gives, and the strength after it, must be finite");
    PyObject *result = ok ? PyFloat_FromDouble(player.strength) : NULL;
    ub_player_free(&player);
    return result;
}

/* Returns a player's debug text and display text. */
static PyObject *player_texts(PyObject *Py_UNUSED(module), PyObject *value) {
    ub_player player = {0};
    char *debug = NULL, *display = NULL;
    PyObject *result = NULL;
    if (read_player(value, &player)) {
        result = Py_BuildValue("NN", take_text(ub_player_debug(&player, &debug), &debug, NULL),
                               take_text(ub_player_display(&player, &display), &display, NULL));
    }
    ub_player_free(&player);
    return result;
}

/* Returns a match's debug text, its leader, whether it is over, and the message for deleting it. */
static PyObject *match_facts(PyObject *Py_UNUSED(module), PyObject *value) {
    ub_match *match = NULL;
    if (!read_match(value, &match)) {
        return NULL;
    }
    char *text = NULL, *deletion = NULL;
    ub_winner winner;
    ub_match_read_winner(match, &winner);
    PyObject *debug = take_text(ub_match_debug(match, &text), &text, NULL);
    PyObject *leader = Py_BuildValue("sH", winner.name, winner.score);
    PyObject *is_over = PyBool_FromLong(ub_match_is_over(match));
    PyObject *deleted = take_text(ub_match_delete(&match, &deletion), &deletion, NULL);
    ub_match_delete(&match, NULL); /* In case the first delete failed. */
    return Py_BuildValue("NNNN", debug, leader, is_over, deleted);
}

/* Returns both scores after the update. */
static PyObject *update_score(PyObject *Py_UNUSED(module), PyObject *arguments) {
    PyObject *value = NULL;
    const char *name = NULL;
    ub_match *match = NULL;
    bool ok = PyArg_ParseTuple(arguments, "Os:update_score", &value, &name) &&
              read_match(value, &match) && is_ok(ub_match_update_score(match, name, NULL), NULL);
    PyObject *result = ok ? Py_BuildValue("HH", match->p1.score, match->p2.score) : NULL;
    ub_match_delete(&match, NULL);
    return result;
}

PyMethodDef core_functions[] = {
    {"boss_debug", boss_debug, METH_O, NULL},
    {"member_facts", member_facts, METH_O, NULL},
    {"mob_debug", mob_debug, METH_O, NULL},
    {"recruit", recruit, METH_VARARGS, NULL},
    {"job", job, METH_VARARGS, NULL},
    {"leaves_city", leaves_city, METH_VARARGS, NULL},
    {"food_facts", food_facts, METH_VARARGS, NULL},
    {"eat", eat, METH_VARARGS, NULL},
    {"player_texts", player_texts, METH_O, NULL},
    {"match_facts", match_facts, METH_O, NULL},
    {"update_score", update_score, METH_VARARGS, NULL},
    {0},
};
