#include "values.h"

PyObject *member_value(const ub_member *member) {
    return Py_BuildValue("sib", member->name, (int)member->role, member->age);
}

static PyObject *member_at(const void *mob, size_t index) {
    return member_value(&((const ub_mob *)mob)->members.items[index]);
}

static PyObject *city_at(const void *mob, size_t index) {
    const ub_city *city = &((const ub_mob *)mob)->cities.items[index];
    return Py_BuildValue("sB", city->name, city->value);
}

PyObject *mob_value(const ub_mob *mob) {
    return Py_BuildValue("s(sB)NNI", mob->name, mob->boss.name, mob->boss.age,
                         tuple_of(mob->members.count, member_at, mob),
                         tuple_of(mob->cities.count, city_at, mob), mob->wealth);
}

static PyObject *weapon_at(const void *player, size_t index) {
    return PyUnicode_FromString(((const ub_player *)player)->weapons.items[index]);
}

PyObject *player_value(const ub_player *player) {
    return Py_BuildValue("sdiiN", player->name, player->strength, player->score, player->money,
                         tuple_of(player->weapons.count, weapon_at, player));
}

static bool unpack(PyObject *value, const char *format, ...) {
    if (!PyTuple_Check(value)) {
        PyErr_Format(PyExc_TypeError, "expected a tuple, not %R", value);
        return false;
    }
    va_list arguments;
    va_start(arguments, format);
    bool ok = PyArg_VaParse(value, format, arguments);
    va_end(arguments);
    return ok;
}

static bool read_byte(PyObject *object, const char *what, uint8_t *byte) {
    long long number = 0;
    bool ok = read_whole(object, what, 0, UINT8_MAX, &number);
    *byte = (uint8_t)number;
    return ok;
}

bool read_boss(PyObject *value, ub_boss *boss) {
    const char *name = NULL;
    PyObject *age = NULL;
    return unpack(value, "sO:Boss", &name, &age) && read_byte(age, "an age", &boss->age) &&
           is_ok(ub_boss_new(boss, name, boss->age), NULL);
}

bool read_member(PyObject *value, ub_member *member) {
    const char *name = NULL;
    int role = 0;
    PyObject *age = NULL;
    return unpack(value, "siO:Member", &name, &role, &age) &&
           read_byte(age, "an age", &member->age) &&
           is_ok(ub_member_new(member, name, (ub_role)role, member->age), "that is no role");
}

static bool add_member(ub_mob *mob, PyObject *value) {
    ub_member member = {0};
    bool ok = read_member(value, &member) &&
              is_ok(ub_mob_add_member(mob, member.name, member.role, member.age), NULL);
    ub_member_free(&member);
    return ok;
}

/* Adds a city even if the mob has one of that name. A wipe-out can cause that, but
 * ub_mob_conquer_city refuses it. So a temporary mob without members takes the city, attacks, and
 * loses it to `mob`. */
static bool add_city(ub_mob *mob, PyObject *value) {
    const char *name = NULL;
    PyObject *worth = NULL;
    uint8_t byte = 0;
    ub_mob giver = {0};
    bool ok = unpack(value, "sO:city", &name, &worth) &&
              read_byte(worth, "a city's value", &byte) &&
              is_ok(ub_mob_new(&giver, "", "", 0, 0), NULL) &&
              is_ok(ub_mob_conquer_city(&giver, NULL, 0, name, byte, NULL), NULL) &&
              is_ok(ub_mob_attack(&giver, mob, NULL), NULL);
    ub_mob_free(&giver);
    return ok;
}

static bool add_each(ub_mob *mob, PyObject *tuple, bool (*add)(ub_mob *, PyObject *)) {
    bool ok = true;
    for (Py_ssize_t i = 0; ok && i < PyTuple_Size(tuple); i++) {
        ok = add(mob, PyTuple_GetItem(tuple, i));
    }
    return ok;
}

bool read_mob(PyObject *value, ub_mob *mob) {
    const char *name = NULL;
    PyObject *head = NULL, *members = NULL, *cities = NULL, *wealth_object = NULL;
    ub_boss boss = {0};
    long long wealth = 0;
    bool ok = unpack(value, "sOO!O!O:Mob", &name, &head, &PyTuple_Type, &members, &PyTuple_Type,
                     &cities, &wealth_object) &&
              read_boss(head, &boss) &&
              read_whole(wealth_object, "wealth", 0, UINT32_MAX, &wealth) &&
              is_ok(ub_mob_new(mob, name, boss.name, boss.age, (uint32_t)wealth), NULL) &&
              add_each(mob, members, add_member) && add_each(mob, cities, add_city);
    ub_boss_free(&boss);
    return ok;
}

bool read_player(PyObject *value, ub_player *player) {
    const char *name = NULL;
    double strength = 0;
    int score = 0, money = 0;
    PyObject *weapons = NULL;
    bool ok =
        unpack(value, "sdiiO!:Player", &name, &strength, &score, &money, &PyTuple_Type, &weapons) &&
        is_ok(ub_player_new(player, name, strength, score, money), NULL);
    for (Py_ssize_t i = 0; ok && i < PyTuple_Size(weapons); i++) {
        ok = PyArg_Parse(PyTuple_GetItem(weapons, i), "s:weapon", &name) &&
             is_ok(ub_player_add_weapon(player, name), NULL);
    }
    return ok;
}

bool read_match(PyObject *value, ub_match **match) {
    const char *names[2] = {NULL, NULL};
    PyObject *given[4] = {NULL};
    long long id = 0, games = 0, scores[2] = {0, 0};
    if (!unpack(value, "O(sO)(sO)O:Match", &given[0], &names[0], &given[1], &names[1], &given[2],
                &given[3]) ||
        !read_whole(given[0], "an id", 0, UINT32_MAX, &id) ||
        !read_whole(given[3], "the number of games", 1, UINT16_MAX, &games) ||
        !read_whole(given[1], "a score", 0, games, &scores[0]) ||
        !read_whole(given[2], "a score", 0, games, &scores[1]) ||
        !is_ok(ub_match_new(match, (uint32_t)id, names[0], names[1], (uint16_t)games),
               "the two names must differ")) {
        return false;
    }
    (*match)->p1.score = (uint16_t)scores[0];
    (*match)->p2.score = (uint16_t)scores[1];
    return true;
}
