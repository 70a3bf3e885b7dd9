/* The rules that are shared by the core types (ub_mob) and the board game (Position), so that each
 * is written once. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <underboss/member.h>

enum { LOWEST_POWER = 1, HIGHEST_POWER = 4 };

static inline bool is_role(ub_role role) {
    return (unsigned)role <= UB_ASSOCIATE;
}

static inline unsigned power_of_role(ub_role role) {
    return HIGHEST_POWER - (unsigned)role;
}

static inline ub_role role_of_power(unsigned power) {
    return (ub_role)(HIGHEST_POWER - power);
}

static inline const char *role_name(ub_role role) {
    static const char *const names[] = {"Underboss", "Caporegime", "Soldier", "Associate"};
    return names[role];
}

static inline bool attacker_wins(uint64_t attacker_power, uint64_t target_power) {
    return attacker_power > target_power;
}

static inline uint32_t heist_takings(uint32_t value, uint32_t target_wealth) {
    return value < target_wealth ? value : target_wealth;
}
