#include "game/rules.h"

#include "support/assertions.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#define AS_ROW(key, ...) {#key, __VA_ARGS__, offsetof(Rules, key)},
const RuleNumber rule_numbers[] = {RULE_TABLE(AS_ROW){0}};

uint32_t rule_get(const Rules *rules, const RuleNumber *rule) {
    uint32_t value = 0;
    memcpy(&value, (const char *)rules + rule->offset, sizeof value);
    return value;
}

void rule_set(Rules *rules, const RuleNumber *rule, uint32_t value) {
    memcpy((char *)rules + rule->offset, &value, sizeof value);
}

void rules_standard(Rules *rules) {
    *rules = (Rules){
        .version = RULES_VERSION,
        .mob_count = 5,
        .city_count = 10,
        .dish_count = 3,
        .weapon_count = 3,
        .dishes = {{"apple", 100, .fruit = {1.0}},
                   {"chicken", 200, .is_meat = true, .meat = {1.0, 0.4}},
                   {"steak", 500, .is_meat = true, .meat = {1.0, 1.0}}},
        .weapons = {{"knife", 400, EFFECT_STEAL_AMOUNT, 40000},
                    {"shotgun", 600, EFFECT_ATTACK_STRENGTH, 2},
                    {"bat", 400, EFFECT_CITY_PRICE_PERCENT, 50}},
        .deal = {.crew = "SSA",
                 .home_city_value = 3,
                 .strength = {2, 8, 1},
                 .money = {100, 500, 100},
                 .wealth = {40000, 100000, 1000},
                 .gangs = {{"", 3, {6, 7, 1}, {20000, 60000, 1000}, {4, 9, 1}},
                           {"", 3, {8, 9, 1}, {20000, 60000, 1000}, {4, 9, 1}},
                           {"", 4, {10, 11, 1}, {20000, 60000, 1000}, {4, 9, 1}}},
                 .free_city_value = {2, 7, 1}},
    };
    for (const RuleNumber *rule = rule_numbers; rule->key; rule++) {
        rule_set(rules, rule, rule->standard);
    }
    rules_prepare(rules);
}

ub_food dish_as_food(const Dish *dish) {
    return dish->is_meat ? ub_meat_as_food(&dish->meat) : ub_fruit_as_food(&dish->fruit);
}

static void prepare_recruiting(Rules *rules) {
    for (unsigned size = 0; size <= MAX_CREW; size++) {
        rules->tables.recruit_cost[size] =
            size < rules->crew_limit ? size * rules->recruit_price : UINT32_MAX;
    }
}

static void prepare_dishes(Rules *rules) {
    for (unsigned i = 0; i < rules->dish_count; i++) {
        double strength = 0;
        ub_food_gives(dish_as_food(&rules->dishes[i]), &strength);
        rules->tables.dish_strength[i] = (uint16_t)lround(strength);
    }
}

/* In a position's notation, each weapon is the first letter of its name that no earlier weapon
 * uses. */
static void prepare_weapon_letters(Rules *rules) {
    char *letters = rules->tables.weapon_letters;
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        char candidates[ITEM_NAME_SIZE + MAX_WEAPONS];
        snprintf(candidates, sizeof candidates, "%sabcdef", rules->weapons[i].name);
        const char *letter = candidates;
        while (*letter < 'a' || strchr(letters, *letter)) {
            letter++;
        }
        letters[i] = *letter;
    }
}

static uint32_t least(uint32_t left, uint32_t right) {
    return left < right ? left : right;
}

/* If two weapons have the same effect, the better one applies. */
static void improve_rates(const Rules *rules, const Weapon *weapon, Rates *rates) {
    switch (weapon->effect) {
    case EFFECT_STEAL_AMOUNT:
        rates->steal_amount += weapon->amount - least(weapon->amount, rates->steal_amount);
        break;
    case EFFECT_ATTACK_STRENGTH:
        rates->attack_strength = least(rates->attack_strength, weapon->amount);
        break;
    case EFFECT_CITY_PRICE_PERCENT:
        rates->city_price = least(rates->city_price, rules->city_price * weapon->amount / 100);
        break;
    }
}

static void prepare_rates(Rules *rules) {
    for (unsigned owned = 0; owned < 1U << rules->weapon_count; owned++) {
        Rates rates = {rules->attack_strength, rules->steal_amount, rules->city_price};
        for (unsigned i = 0; i < rules->weapon_count; i++) {
            if (owned >> i & 1) {
                improve_rates(rules, &rules->weapons[i], &rates);
            }
        }
        rates.city_price += rates.city_price == 0; /* A discount never makes cities free. */
        rules->tables.rates[owned] = rates;
    }
}

static void prepare_by_strength(Rules *rules) {
    for (unsigned strength = 0; strength <= MAX_STRENGTH_COST; strength++) {
        MoveSet barred = (strength < rules->steal_strength ? moves_of_kind(STEAL) : 0) |
                         (strength < rules->conquer_strength ? moves_of_kind(CONQUER) : 0) |
                         (strength >= rules->hunger_limit ? moves_of_kind(EAT) : 0);
        rules->tables.by_strength[strength] = ~barred;
    }
}

/* Nobody can attack or rob their own mob. After an attack or a heist, heat bars the same kind of
 * move against its target and against the rival who made it. */
static void prepare_by_heat(Rules *rules) {
    for (unsigned mover = 0; mover < PLAYERS; mover++) {
        for (Move job = 0; job <= MOVE_NONE; job++) {
            MoveSet barred = move_bit(MOVE_ATTACK + mover) | move_bit(MOVE_STEAL + mover);
            MoveKind kind = move_kind(job);
            if (rules->heat && (kind == ATTACK || kind == STEAL)) {
                barred |= move_bit(job) | move_bit(first_move_of(kind) + (mover ^ 1));
            }
            rules->tables.by_heat[mover][job] = ~barred;
        }
    }
}

static void put_on_sale(RuleTables *tables, Move move, unsigned price) {
    tables->by_money[price] |= (uint16_t)(1U << (move - MOVE_EAT));
    if (price > tables->highest_price) {
        tables->highest_price = price;
    }
}

static void prepare_by_money(Rules *rules) {
    RuleTables *tables = &rules->tables;
    for (unsigned i = 0; i < rules->dish_count; i++) {
        put_on_sale(tables, MOVE_EAT + i, rules->dishes[i].price);
    }
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        put_on_sale(tables, MOVE_BUY + i, rules->weapons[i].price);
    }
    for (unsigned money = 1; money <= tables->highest_price; money++) {
        tables->by_money[money] |= tables->by_money[money - 1];
    }
}

static void name_move(Rules *rules, MoveKind kind, unsigned target) {
    Move move = first_move_of(kind) + target;
    char *name = rules->tables.move_names[move];
    const char *verb = kind_name(kind);
    if (kind == PROMOTE || kind == CONQUER) {
        snprintf(name, MOVE_NAME_SIZE, "%s:%u", verb, target + 1);
    } else if (kind == ATTACK || kind == STEAL) {
        snprintf(name, MOVE_NAME_SIZE, "%s:%c", verb, mob_letter(target));
    } else if (kind == EAT || kind == BUY) {
        char item[ITEM_NAME_SIZE];
        memcpy(item, kind == EAT ? rules->dishes[target].name : rules->weapons[target].name,
               sizeof item);
        snprintf(name, MOVE_NAME_SIZE, "%s:%s", verb, item);
    } else {
        snprintf(name, MOVE_NAME_SIZE, "%s", verb);
    }
    rules->tables.all_moves |= move_bit(move);
}

static void prepare_move_names(Rules *rules) {
    const unsigned targets[MOVE_KINDS] = {
        [RECRUIT] = 1,
        [PROMOTE] = rules->crew_limit,
        [ATTACK] = rules->mob_count,
        [STEAL] = rules->mob_count,
        [CONQUER] = rules->city_count,
        [EAT] = rules->dish_count,
        [BUY] = rules->weapon_count,
        [REST] = 1,
    };
    for (unsigned kind = 0; kind < MOVE_KINDS; kind++) {
        for (unsigned target = 0; target < targets[kind]; target++) {
            name_move(rules, (MoveKind)kind, target);
        }
    }
    snprintf(rules->tables.move_names[MOVE_NONE], MOVE_NAME_SIZE, "none");
}

/* Every number is within its limits, and the counts and prices fit the tables that they index. */
static void rules_validate(const Rules *rules) {
    for (const RuleNumber *rule = rule_numbers; rule->key; rule++) {
        ASSERT(rule_get(rules, rule) >= rule->lowest && rule_get(rules, rule) <= rule->highest);
    }
    ASSERT(rules->mob_count >= PLAYERS && rules->mob_count <= MAX_MOBS);
    ASSERT(rules->city_count <= MAX_CITIES);
    ASSERT(rules->dish_count <= MAX_DISHES && rules->weapon_count <= MAX_WEAPONS);
    for (unsigned i = 0; i < rules->dish_count; i++) {
        ASSERT(rules->dishes[i].price <= MAX_MONEY_PRICE);
    }
    for (unsigned i = 0; i < rules->weapon_count; i++) {
        ASSERT(rules->weapons[i].price <= MAX_MONEY_PRICE);
    }
}

void rules_prepare(Rules *rules) {
    VALIDATE(rules_validate(rules));
    memset(&rules->tables, 0, sizeof rules->tables);
    rules->tables.last_ply = PLAYERS * rules->weeks;
    prepare_recruiting(rules);
    prepare_dishes(rules);
    prepare_weapon_letters(rules);
    prepare_rates(rules);
    prepare_by_strength(rules);
    prepare_by_heat(rules);
    prepare_by_money(rules);
    prepare_move_names(rules);
}
