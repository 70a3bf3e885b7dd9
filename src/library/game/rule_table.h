/* The numbers under "rules" in a scenario. Each row generates a field of Rules, its standard value,
 * its part of rules_hash and its key in a scenario. `./dev docs` copies the table into the manual
 * and the schema. Add rows only at the end, with a standard value that leaves the game as it
 * was. */
#pragma once

#include "game/move.h"

enum {
    MAX_PRICE = 10000000,
    MAX_START_WEALTH = 50000000,
    MAX_START_MONEY = 10000,
    MAX_STRENGTH_COST = 255,
};

/* ROW(key, standard, lowest, highest, meaning). A row whose range is 0 to 1 is a flag, which a
 * scenario writes as false or true. */
// clang-format off
#define RULE_TABLE(ROW) \
    ROW(weeks, 20, 1, MAX_WEEKS, "The length of a game; each player moves once a week.") \
    ROW(crew_limit, 8, 1, MAX_CREW, "The most members that a mob can have.") \
    ROW(heat, 1, 0, 1, "Whether the two mobs in an attack or heist are safe from another for a move.") \
    ROW(recruit_price, 5000, 0, MAX_PRICE, "Wealth to recruit, for each present member.") \
    ROW(promote_price, 10000, 0, MAX_PRICE, "Wealth to promote, for each unit of the member's power.") \
    ROW(attack_strength, 4, 0, MAX_STRENGTH_COST, "Strength that an attack costs.") \
    ROW(steal_strength, 4, 0, MAX_STRENGTH_COST, "Strength that a heist costs.") \
    ROW(steal_amount, 20000, 1, MAX_PRICE, "The most wealth that a heist takes.") \
    ROW(conquer_strength, 2, 0, MAX_STRENGTH_COST, "Strength that a conquest costs.") \
    ROW(city_price, 10000, 1, MAX_PRICE, "Wealth to conquer, for each unit of the city's value.") \
    ROW(hunger_limit, 8, 0, MAX_STRENGTH_COST, "A player can eat only below this strength.") \
    ROW(rest_strength, 2, 0, MAX_STRENGTH_COST, "Strength that a rest gives.") \
    ROW(city_income, 1000, 0, MAX_PRICE / 10, "Wealth each payday, for each unit of city value.") \
    ROW(wage, 100, 0, MAX_START_MONEY, "Money each payday.") \
    ROW(wealth_per_point, 50000, 1, MAX_START_WEALTH * 20, "Wealth for each bonus point at the end.") \
    ROW(second_player_money, 100, 0, MAX_START_MONEY, "Extra money for moving second; 0 by default with a setup.") \
    ROW(second_player_wealth, 10000, 0, MAX_START_WEALTH, "Extra wealth for moving second; 0 by default with a setup.")
// clang-format on
