#include "scenario/write.h"

#include "game/position.h"

static void put_rule_value(JsonWriter *json, const char *key, const RuleNumber *rule,
                           uint32_t value) {
    if (rule_is_flag(rule)) {
        put_bool(json, key, value);
    } else {
        put_number(json, key, value);
    }
}

void put_rule_number(JsonWriter *json, const RuleNumber *rule) {
    put_object(json, NULL);
    put_string(json, "key", rule->key);
    put_rule_value(json, "default", rule, rule->standard);
    put_rule_value(json, "min", rule, rule->lowest);
    put_rule_value(json, "max", rule, rule->highest);
    put_string(json, "meaning", rule->meaning);
    put_end(json);
}

/* Writes a whole number without ".0", so that the text is the same after a tool that drops it. */
static void put_quantity(JsonWriter *json, const char *key, double value) {
    if (value == (double)(int64_t)value) {
        put_number(json, key, (int64_t)value);
    } else {
        put_real(json, key, value);
    }
}

static void put_dish(JsonWriter *json, const Dish *dish) {
    put_object(json, NULL);
    put_string(json, "name", dish->name);
    put_number(json, "price", dish->price);
    put_object(json, dish->is_meat ? "meat" : "fruit");
    put_quantity(json, "weight_in_kg",
                 dish->is_meat ? dish->meat.weight_in_kg : dish->fruit.weight_in_kg);
    if (dish->is_meat) {
        put_quantity(json, "fat_content", dish->meat.fat_content);
    }
    put_end(json);
    put_end(json);
}

static void put_weapon(JsonWriter *json, const Weapon *weapon) {
    put_object(json, NULL);
    put_string(json, "name", weapon->name);
    put_number(json, "price", weapon->price);
    put_string(json, "effect", effect_name(weapon->effect));
    put_number(json, "amount", weapon->amount);
    put_end(json);
}

static void put_range(JsonWriter *json, const char *key, Range range) {
    put_object(json, key);
    put_number(json, "min", range.low);
    put_number(json, "max", range.high);
    if (range.step != 1) {
        put_number(json, "step", range.step);
    }
    put_end(json);
}

static void put_gang(JsonWriter *json, const GangRanges *gang) {
    put_object(json, NULL);
    if (gang->name[0]) {
        put_string(json, "name", gang->name);
    }
    put_number(json, "members", gang->members);
    put_range(json, "power", gang->power);
    put_range(json, "wealth", gang->wealth);
    put_range(json, "city_value", gang->city_value);
    put_end(json);
}

static void put_deal(JsonWriter *json, const Rules *rules) {
    const DealRanges *deal = &rules->deal;
    put_object(json, "deal");
    put_string(json, "crew", deal->crew);
    put_number(json, "home_city_value", deal->home_city_value);
    put_range(json, "strength", deal->strength);
    put_range(json, "money", deal->money);
    put_range(json, "wealth", deal->wealth);
    put_array(json, "gangs");
    for (unsigned gang = 0; gang < rules->mob_count - PLAYERS; gang++) {
        put_gang(json, &deal->gangs[gang]);
    }
    put_end(json);
    put_number(json, "free_cities", rules->city_count - rules->mob_count);
    put_range(json, "free_city_value", deal->free_city_value);
    put_end(json);
}

static void put_cities(JsonWriter *json, const char *key, const Rules *rules, int owner) {
    put_array(json, key);
    for (const FixedCity *city = rules->setup.cities;
         city < rules->setup.cities + rules->city_count; city++) {
        if (city->owner == owner) {
            put_object(json, NULL);
            put_string(json, "name", city->name);
            put_number(json, "value", city->value);
            put_end(json);
        }
    }
    put_end(json);
}

/* `role` is null for a boss. */
static void put_person(JsonWriter *json, const char *key, const Person *person, const char *role) {
    put_object(json, key);
    put_string(json, "name", person->name);
    if (role) {
        put_string(json, "role", role);
    }
    put_number(json, "age", person->age);
    put_end(json);
}

static void put_mob(JsonWriter *json, const Rules *rules, unsigned index) {
    const FixedMob *mob = &rules->setup.mobs[index];
    put_object(json, NULL);
    put_string(json, "name", mob->name);
    put_person(json, "boss", &mob->boss, NULL);
    put_array(json, "members");
    for (unsigned i = 0; i < mob->size; i++) {
        put_person(json, NULL, &mob->members[i], role_name(role_of_power(mob->powers[i])));
    }
    put_end(json);
    put_cities(json, "cities", rules, (int)index);
    put_number(json, "wealth", mob->wealth);
    put_end(json);
}

static void put_setup(JsonWriter *json, const Rules *rules) {
    put_object(json, "setup");
    put_array(json, "mobs");
    for (unsigned mob = 0; mob < rules->mob_count; mob++) {
        put_mob(json, rules, mob);
    }
    put_end(json);
    put_cities(json, "free_cities", rules, NOBODY);
    put_number(json, "strength", rules->setup.strength);
    put_number(json, "money", rules->setup.money);
    put_end(json);
}

void put_scenario(JsonWriter *json, const Rules *rules) {
    put_number(json, "format", SCENARIO_FORMAT);
    if (rules->name[0]) {
        put_string(json, "name", rules->name);
    }
    put_object(json, "rules");
    for (const RuleNumber *rule = rule_numbers; rule->key; rule++) {
        put_rule_value(json, rule->key, rule, rule_get(rules, rule));
    }
    put_end(json);
    put_array(json, "menu");
    for (unsigned i = 0; i < rules->dish_count; i++) {
        put_dish(json, &rules->dishes[i]);
    }
    put_end(json);
    put_array(json, "weapons");
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        put_weapon(json, &rules->weapons[i]);
    }
    put_end(json);
    (rules->is_fixed ? put_setup : put_deal)(json, rules);
}

void write_scenario(const Rules *rules, Text *text) {
    JsonWriter json = object_writer(COMPACT);
    put_scenario(&json, rules);
    writer_finish_into(&json, text);
}
