#include "json/scenario.h"

#include "support/list.h"
#include "json/build.h"

#include <stddef.h>

#define NUMBER(name)                                                                               \
    { #name, offsetof(Rules, name) }

static const struct {
    const char *key;
    size_t offset;
} numbers[] = {
    NUMBER(weeks),
    NUMBER(crew_limit),
    NUMBER(recruit_price),
    NUMBER(promote_price),
    NUMBER(attack_strength),
    NUMBER(steal_strength),
    NUMBER(steal_amount),
    NUMBER(conquer_strength),
    NUMBER(city_price),
    NUMBER(hunger_limit),
    NUMBER(rest_strength),
    NUMBER(city_income),
    NUMBER(wage),
    NUMBER(wealth_per_point),
    NUMBER(second_player_money),
    NUMBER(second_player_wealth),
};

static json_t *numbers_json(const Rules *rules) {
    json_t *object = json_object();
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const uint32_t *value = (const void *)((const char *)rules + numbers[i].offset);
        object = with_key(object, numbers[i].key, json_integer(*value));
    }
    return with_key(object, "heat", json_boolean(rules->heat));
}

/* A whole number is written as one, so that it survives tools that drop a ".0". */
static json_t *real_json(double value) {
    return value == (double)(json_int_t)value ? json_integer((json_int_t)value) : json_real(value);
}

static json_t *dish_json(const Dish *dish) {
    json_t *food = dish->is_meat
                       ? json_pack("{so so}", "weight_in_kg", real_json(dish->meat.weight_in_kg),
                                   "fat_content", real_json(dish->meat.fat_content))
                       : json_pack("{so}", "weight_in_kg", real_json(dish->fruit.weight_in_kg));
    return json_pack("{ss si so}", "name", dish->name, "price", dish->price,
                     dish->is_meat ? "meat" : "fruit", food);
}

const char *effect_name(Effect effect) {
    static const char *const names[] = {"steal_amount", "attack_strength", "city_price_percent"};
    return names[effect];
}

static json_t *weapon_json(const Weapon *weapon) {
    return json_pack("{ss si ss si}", "name", weapon->name, "price", weapon->price, "effect",
                     effect_name(weapon->effect), "amount", weapon->amount);
}

static json_t *range_json(Range range) {
    json_t *object = json_pack("{si si}", "min", range.low, "max", range.high);
    return range.step == 1 ? object : with_key(object, "step", json_integer(range.step));
}

static json_t *deal_json(const Rules *rules) {
    const DealRanges *deal = &rules->deal;
    json_t *gangs = json_array();
    for (unsigned i = 0; i < rules->mob_count - PLAYERS; i++) {
        const GangRanges *gang = &deal->gangs[i];
        gangs =
            with_item(gangs, json_pack("{si so so so}", "members", gang->members, "power",
                                       range_json(gang->power), "wealth", range_json(gang->wealth),
                                       "city_value", range_json(gang->city_value)));
    }
    return json_pack("{ss si so so so so si so}", "crew", deal->crew, "home_city_value",
                     deal->home_city_value, "strength", range_json(deal->strength), "money",
                     range_json(deal->money), "wealth", range_json(deal->wealth), "gangs", gangs,
                     "free_cities", rules->city_count - rules->mob_count, "free_city_value",
                     range_json(deal->free_city_value));
}

json_t *scenario_json(const Rules *rules) {
    json_t *menu = json_array();
    for (unsigned i = 0; i < rules->dish_count; i++) {
        menu = with_item(menu, dish_json(&rules->dishes[i]));
    }
    json_t *weapons = json_array();
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        weapons = with_item(weapons, weapon_json(&rules->weapons[i]));
    }
    return json_pack("{si so so so so}", "format", SCENARIO_FORMAT, "rules", numbers_json(rules),
                     "menu", menu, "weapons", weapons, "deal", deal_json(rules));
}

bool scenario_read(const Field *scenario, Rules *rules, Error *error) {
    rules_standard(rules);
    json_t *standard = scenario_json(rules);
    bool same = json_equal(standard, scenario->json);
    json_decref(standard);
    return same || refuse(error, "its rules are not the standard ones, which this program plays");
}

bool scenario_parse(Span text, Rules *rules, Error *error) {
    Field root = {0};
    bool ok = document_parse(text, &root.json, error) && scenario_read(&root, rules, error);
    json_decref(root.json);
    return ok;
}
