#include "scenario/setup.h"

#include "game/position.h"

#include <string.h>

/* Returns false only if the field is not an object. */
static bool read_person(Problems *problems, const Field *field, const char *const *keys,
                        Person *person) {
    if (!take_object(problems, field, keys)) {
        return false;
    }
    Field name = field_key(field, "name");
    Field age = field_key(field, "age");
    uint32_t years = 0;
    take_title(problems, &name, person->name);
    take_number(problems, &age, 0, UINT8_MAX, &years);
    person->age = (uint8_t)years;
    return true;
}

static void read_members(Problems *problems, const Field *members, const Rules *rules,
                         FixedMob *mob) {
    static const char *const keys[] = {"name", "role", "age", NULL};
    take_list(problems, members, 1, rules->crew_limit);
    for (; mob->size < value_length(members->json) && mob->size < MAX_CREW; mob->size++) {
        Field member = field_item(members, mob->size);
        if (read_person(problems, &member, keys, &mob->members[mob->size])) {
            Field role = field_key(&member, "role");
            take_role(problems, &role, &mob->powers[mob->size]);
        }
    }
}

/* City names must be unique, because ub_mob_conquer_city identifies a city by its name. */
static void add_city(Problems *problems, const Field *field, const Field *name,
                     const FixedCity *city, Rules *rules) {
    for (unsigned i = 0; i < rules->city_count; i++) {
        if (strcmp(rules->setup.cities[i].name, city->name) == 0) {
            problem(problems, "%s: two cities are named '%s'", name->path, city->name);
            return;
        }
    }
    if (rules->city_count == MAX_CITIES) {
        problem(problems, "%s: too many cities: the limit is %d in all", field->path, MAX_CITIES);
        return;
    }
    rules->setup.cities[rules->city_count++] = *city;
}

/* A city is an object, or a pair as in a Mob's debug text. */
static void read_city(Problems *problems, const Field *field, int owner, Rules *rules) {
    static const char *const keys[] = {"name", "value", NULL};
    bool is_pair = value_is(field->json, VALUE_ARRAY);
    if (!(is_pair ? take_list(problems, field, 2, 2) : take_object(problems, field, keys))) {
        return;
    }
    Field name = is_pair ? field_item(field, 0) : field_key(field, "name");
    Field value = is_pair ? field_item(field, 1) : field_key(field, "value");
    FixedCity city = {.owner = owner};
    bool has_name = take_title(problems, &name, city.name);
    take_number(problems, &value, 1, UINT8_MAX, &city.value);
    if (has_name) {
        add_city(problems, field, &name, &city, rules);
    }
}

static void read_cities(Problems *problems, const Field *object, const char *key, int owner,
                        Rules *rules) {
    Field cities = field_key(object, key);
    if (cities.json && take_list(problems, &cities, 0, MAX_CITIES)) {
        for (size_t i = 0; i < value_length(cities.json); i++) {
            Field city = field_item(&cities, i);
            read_city(problems, &city, owner, rules);
        }
    }
}

static void read_mob(Problems *problems, const Field *field, unsigned index, Rules *rules) {
    static const char *const keys[] = {"name", "boss", "members", "cities", "wealth", NULL};
    static const char *const boss_keys[] = {"name", "age", NULL};
    if (!take_object(problems, field, keys)) {
        return;
    }
    FixedMob *mob = &rules->setup.mobs[index];
    Field name = field_key(field, "name");
    Field boss = field_key(field, "boss");
    Field members = field_key(field, "members");
    take_title(problems, &name, mob->name);
    read_person(problems, &boss, boss_keys, &mob->boss);
    read_members(problems, &members, rules, mob);
    read_cities(problems, field, "cities", (int)index, rules);
    take_optional(problems, field, "wealth", 0, MAX_START_WEALTH, &mob->wealth);
}

void read_setup(Problems *problems, const Field *setup, Rules *rules) {
    static const char *const keys[] = {"mobs", "free_cities", "strength", "money", NULL};
    if (!take_object(problems, setup, keys)) {
        return;
    }
    Field mobs = field_key(setup, "mobs");
    unsigned earlier = problems->count;
    rules->is_fixed = true;
    rules->setup.strength = 5; /* The middles of the standard ranges. */
    rules->setup.money = 300;
    rules->mob_count = rules->city_count = 0;
    take_list(problems, &mobs, PLAYERS, MAX_MOBS);
    for (; rules->mob_count < value_length(mobs.json) && rules->mob_count < MAX_MOBS;
         rules->mob_count++) {
        Field mob = field_item(&mobs, rules->mob_count);
        read_mob(problems, &mob, rules->mob_count, rules);
    }
    read_cities(problems, setup, "free_cities", NOBODY, rules);
    if (rules->city_count == 0 && problems->count == earlier) {
        problem(problems, "%s: it needs at least one city, owned or free", setup->path);
    }
    take_optional(problems, setup, "strength", 0, MAX_STRENGTH_COST, &rules->setup.strength);
    take_optional(problems, setup, "money", 0, MAX_START_MONEY, &rules->setup.money);
}
