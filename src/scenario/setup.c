/* A scenario's `setup`: one fixed start, with mobs written as the core's Mob. */
#include "game/position.h"
#include "scenario/parts.h"
#include "support/name.h"

#include <string.h>

static bool read_title_at(const Field *field, char *title, Error *error) {
    const char *typed = NULL;
    Name name;
    if (!field_string(field, &typed, error)) {
        return false;
    }
    if (!name_tidy(typed, MAX_TITLE_CHARACTERS, &name, error)) {
        return fail_within(error, "%s", field->path);
    }
    memcpy(title, name.text, strlen(name.text) + 1);
    return true;
}

bool read_title(const Field *object, const char *key, char *title, Error *error) {
    Field field = field_key(object, key);
    return read_title_at(&field, title, error);
}

bool read_role(const Field *field, unsigned *power, Error *error) {
    const char *typed = json_string_value(field->json);
    for (*power = LOWEST_POWER; typed && *power <= HIGHEST_POWER; ++*power) {
        if (span_is(span_trim(span_of(typed)), role_name(role_of_power(*power)))) {
            return true;
        }
    }
    return refuse_field(field, error, "Underboss, Caporegime, Soldier or Associate");
}

static bool read_person(const Field *field, const char *const *keys, Person *person, Error *error) {
    Field age = field_key(field, "age");
    uint32_t years = 0;
    bool ok = field_object(field, keys, error) && read_title(field, "name", person->name, error) &&
              field_number(&age, 0, UINT8_MAX, &years, error);
    person->age = (uint8_t)years;
    return ok;
}

static bool read_members(const Field *members, const Rules *rules, FixedMob *mob, Error *error) {
    static const char *const keys[] = {"name", "role", "age", NULL};
    bool ok = field_array(members, 1, rules->crew_limit, error);
    for (; ok && mob->size < json_array_size(members->json); mob->size++) {
        Field member = field_item(members, mob->size);
        Field role = field_key(&member, "role");
        ok = read_person(&member, keys, &mob->members[mob->size], error) &&
             read_role(&role, &mob->powers[mob->size], error);
    }
    return ok;
}

/* A city is an object, or a pair as in a Mob's debug text. The core tells cities apart by name. */
static bool read_city(const Field *field, int owner, Rules *rules, Error *error) {
    static const char *const keys[] = {"name", "value", NULL};
    bool is_pair = json_is_array(field->json);
    Field name = is_pair ? field_item(field, 0) : field_key(field, "name");
    Field value = is_pair ? field_item(field, 1) : field_key(field, "value");
    FixedCity city = {.owner = owner};
    if (!(is_pair ? field_array(field, 2, 2, error) : field_object(field, keys, error)) ||
        !read_title_at(&name, city.name, error) ||
        !field_number(&value, 1, UINT8_MAX, &city.value, error)) {
        return false;
    }
    for (unsigned i = 0; i < rules->city_count; i++) {
        if (strcmp(rules->setup.cities[i].name, city.name) == 0) {
            return refuse(error, "%s: two cities are named '%s'", name.path, city.name);
        }
    }
    if (rules->city_count == MAX_CITIES) {
        return refuse(error, "%s: too many cities: the limit is %d in all", field->path,
                      MAX_CITIES);
    }
    rules->setup.cities[rules->city_count++] = city;
    return true;
}

static bool read_cities(const Field *object, const char *key, int owner, Rules *rules,
                        Error *error) {
    Field cities = field_key(object, key);
    bool ok = !cities.json || field_array(&cities, 0, MAX_CITIES, error);
    for (size_t i = 0; ok && i < json_array_size(cities.json); i++) {
        Field city = field_item(&cities, i);
        ok = read_city(&city, owner, rules, error);
    }
    return ok;
}

static bool read_mob(const Field *field, unsigned index, Rules *rules, Error *error) {
    static const char *const keys[] = {"name", "boss", "members", "cities", "wealth", NULL};
    static const char *const boss_keys[] = {"name", "age", NULL};
    FixedMob *mob = &rules->setup.mobs[index];
    Field boss = field_key(field, "boss");
    Field members = field_key(field, "members");
    return field_object(field, keys, error) && read_title(field, "name", mob->name, error) &&
           read_person(&boss, boss_keys, &mob->boss, error) &&
           read_members(&members, rules, mob, error) &&
           read_cities(field, "cities", (int)index, rules, error) &&
           optional_number(field, "wealth", 0, MAX_START_WEALTH, &mob->wealth, error);
}

bool read_setup(const Field *setup, Rules *rules, Error *error) {
    static const char *const keys[] = {"mobs", "free_cities", "strength", "money", NULL};
    Field mobs = field_key(setup, "mobs");
    rules->is_fixed = true;
    rules->setup.strength = 5; /* The middles of the standard ranges. */
    rules->setup.money = 300;
    rules->city_count = 0;
    rules->mob_count = (unsigned)json_array_size(mobs.json);
    bool ok = field_object(setup, keys, error) && field_array(&mobs, PLAYERS, MAX_MOBS, error);
    for (unsigned i = 0; ok && i < rules->mob_count; i++) {
        Field mob = field_item(&mobs, i);
        ok = read_mob(&mob, i, rules, error);
    }
    return ok && read_cities(setup, "free_cities", NOBODY, rules, error) &&
           (rules->city_count > 0 ||
            refuse(error, "%s: it needs at least one city, owned or free", setup->path)) &&
           optional_number(setup, "strength", 0, MAX_STRENGTH_COST, &rules->setup.strength,
                           error) &&
           optional_number(setup, "money", 0, MAX_START_MONEY, &rules->setup.money, error);
}
