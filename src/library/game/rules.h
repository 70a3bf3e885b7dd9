/* Every number in the game. Each game function takes the rules, so a variant needs no new code. */
#pragma once

#include "game/rule_table.h"

#include <stddef.h>
#include <underboss/food.h>

enum {
    RULES_VERSION = 1,
    ITEM_NAME_SIZE = 17,
    MOVE_NAME_SIZE = ITEM_NAME_SIZE + 8,
    MAX_TITLE_CHARACTERS = 24, /* In the name of a scenario, mob, person or city. */
    TITLE_SIZE = 4 * MAX_TITLE_CHARACTERS + 1,
    MAX_MONEY_PRICE = 10000,
};

typedef struct {
    char name[ITEM_NAME_SIZE];
    uint32_t price;
    bool is_meat;
    ub_fruit fruit;
    ub_meat meat;
} Dish;

typedef enum { EFFECT_STEAL_AMOUNT, EFFECT_ATTACK_STRENGTH, EFFECT_CITY_PRICE_PERCENT } Effect;
enum { EFFECTS = EFFECT_CITY_PRICE_PERCENT + 1 };

static inline const char *effect_name(Effect effect) {
    static const char *const names[EFFECTS] = {"steal_amount", "attack_strength",
                                               "city_price_percent"};
    return names[effect];
}

typedef struct {
    char name[ITEM_NAME_SIZE];
    uint32_t price;
    Effect effect;
    uint32_t amount;
} Weapon;

/* The values `low`, `low + step`, ... `high`. A deal picks one of them at random. */
typedef struct {
    uint32_t low;
    uint32_t high;
    uint32_t step;
} Range;

typedef struct {
    char name[TITLE_SIZE]; /* Empty if the deal chooses it. */
    uint32_t members;
    Range power;
    Range wealth;
    Range city_value;
} GangRanges;

typedef struct {
    char crew[MAX_CREW + 1]; /* Each player's, as role letters. */
    uint32_t home_city_value;
    Range strength;
    Range money;
    Range wealth;
    GangRanges gangs[MAX_GANGS];
    Range free_city_value;
} DealRanges;

typedef struct {
    char name[TITLE_SIZE];
    uint8_t age;
} Person;

typedef struct {
    char name[TITLE_SIZE];
    Person boss;
    Person members[MAX_CREW];
    unsigned powers[MAX_CREW];
    unsigned size;
    uint32_t wealth;
} FixedMob;

typedef struct {
    char name[TITLE_SIZE];
    uint32_t value;
    int owner; /* A mob, or -1. */
} FixedCity;

/* One start for every game, in place of a deal. */
typedef struct {
    FixedMob mobs[MAX_MOBS];
    FixedCity cities[MAX_CITIES];
    uint32_t strength;
    uint32_t money;
} FixedSetup;

/* The costs and takings that weapons can improve. Each set of weapons has its own Rates. */
typedef struct {
    uint32_t attack_strength;
    uint32_t steal_amount;
    uint32_t city_price; /* For each unit of a city's value. */
} Rates;

/* Lookup tables that rules_prepare fills in once, so that listing the legal moves is fast. */
typedef struct {
    unsigned last_ply;
    unsigned highest_price;
    /* By crew size. It is UINT32_MAX for a full crew, so that nobody can pay it. */
    uint32_t recruit_cost[MAX_CREW + 1];
    uint16_t dish_strength[MAX_DISHES];
    char weapon_letters[MAX_WEAPONS + 1];
    Rates rates[1 << MAX_WEAPONS];
    MoveSet all_moves;
    /* The moves that each strength allows. Attacks depend on weapons, and are checked
     * separately. */
    MoveSet by_strength[MAX_STRENGTH_COST + 1];
    /* The moves that heat allows, by the mover and Position.heat. */
    MoveSet by_heat[PLAYERS][MOVE_NONE + 1];
    /* For each sum of money, a bit for each dish and then each weapon that it can buy. */
    uint16_t by_money[MAX_MONEY_PRICE + 1];
    char move_names[MOVE_NONE + 1][MOVE_NAME_SIZE];
} RuleTables;

typedef struct {
    uint32_t version; /* The version of the rules, at most RULES_VERSION. */
#define AS_FIELD(key, ...) uint32_t key;
    RULE_TABLE(AS_FIELD)
#undef AS_FIELD

    unsigned mob_count;
    unsigned city_count;
    unsigned dish_count;
    unsigned weapon_count;
    Dish dishes[MAX_DISHES];
    Weapon weapons[MAX_WEAPONS];
    bool is_fixed; /* Whether games start from `setup`, or else from `deal`. */
    DealRanges deal;
    FixedSetup setup;
    char name[TITLE_SIZE]; /* The scenario's name, which may be empty. */

    RuleTables tables;
} Rules;

/* A row of RULE_TABLE. */
typedef struct {
    const char *key;
    uint32_t standard, lowest, highest;
    const char *meaning;
    size_t offset;
} RuleNumber;

/* Every row, followed by one with a null key. */
extern const RuleNumber rule_numbers[];

static inline bool rule_is_flag(const RuleNumber *rule) {
    return rule->lowest == 0 && rule->highest == 1;
}

uint32_t rule_get(const Rules *rules, const RuleNumber *rule);
void rule_set(Rules *rules, const RuleNumber *rule, uint32_t value);

/* Fills in the standard rules, including their tables. */
void rules_standard(Rules *rules);

/* Fills in the tables. Call it after changing any number. */
void rules_prepare(Rules *rules);

/* Wraps the dish as a ub_food, which points to it. */
ub_food dish_as_food(const Dish *dish);

/* The move in notation; `none` for MOVE_NONE. */
static inline const char *move_name(const Rules *rules, Move move) {
    return rules->tables.move_names[move];
}

static inline char mob_letter(unsigned mob) {
    return (char)('a' + mob);
}
