/* Mobs that recruit, attack, steal and conquer cities. Conventions: status.h. */
#ifndef UNDERBOSS_MOB_H
#define UNDERBOSS_MOB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <underboss/boss.h>
#include <underboss/member.h>
#include <underboss/status.h>

typedef struct ub_city {
    char *name;
    uint8_t value;
} ub_city;

typedef struct ub_mob {
    char *name;
    ub_boss boss;
    struct {
        ub_member *items;
        size_t count;
        size_t capacity;
    } members;
    struct {
        ub_city *items;
        size_t count;
        size_t capacity;
    } cities;
    uint32_t wealth;
} ub_mob;

typedef struct ub_fight {
    bool attacker_won;
    bool loser_wiped_out;
} ub_fight;

/* Fills in a mob with no members or cities, to be released with ub_mob_free.
 * Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_mob_new(ub_mob *mob, const char *name, const char *boss_name, uint8_t boss_age,
                            uint32_t wealth);

/* Releases all that the mob holds and zeroes it. A null pointer or a zeroed struct is ignored. */
UB_API void ub_mob_free(ub_mob *mob);

/* Appends a member of any role, to set a mob up. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_mob_add_member(ub_mob *mob, const char *name, ub_role role, uint8_t age);

/* The sum of the members' power; 0 for a null pointer. */
UB_API uint64_t ub_mob_power(const ub_mob *mob);

/* Appends an Associate. Names may repeat. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_mob_recruit(ub_mob *mob, const char *name, uint8_t age);

/* The mob with less power, or the attacker on equal power, loses its last member. A loser left with
 * no members hands its cities and wealth to the winner. `fight` (may be null) tells what happened.
 * Fails with UB_BAD_ARGUMENT if `target` is `mob`, UB_OVERFLOW if the winner cannot hold the
 * wealth, or UB_NO_MEMORY. */
UB_API ub_status ub_mob_attack(ub_mob *mob, ub_mob *target, ub_fight *fight);

/* Takes `value` of the target's wealth, or all of it if that is less. `stolen` (may be null) gets
 * the amount. Fails with UB_BAD_ARGUMENT if `target` is `mob`, or UB_OVERFLOW. */
UB_API ub_status ub_mob_steal(ub_mob *mob, ub_mob *target, uint32_t value, uint32_t *stolen);

/* Appends the city unless `mob` or one of `mobs` owns a city of that name; `conquered` (may be
 * null) tells which. The list may hold `mob`, and may be null if `mob_count` is 0.
 * Can fail with UB_NO_MEMORY. C does not add the `const` to a list by itself, so write it:
 *
 *     const ub_mob *list[] = {&giants, &thorns};
 *     ub_mob_conquer_city(&giants, list, 2, "Reno", 5, NULL);
 */
UB_API ub_status ub_mob_conquer_city(ub_mob *mob, const ub_mob *const *mobs, size_t mob_count,
                                     const char *name, uint8_t value, bool *conquered);

/* Makes a deep copy in `copy`, to be released separately. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_mob_clone(const ub_mob *mob, ub_mob *copy);

/* Whether all fields are equal, with lists in the same order. A null pointer equals nothing. */
UB_API bool ub_mob_equal(const ub_mob *left, const ub_mob *right);

/* Rust's debug text, such as `Mob { name: "Red Thorns", boss: ... }`. The caller frees it. Can fail
 * with UB_NO_MEMORY. */
UB_API ub_status ub_mob_debug(const ub_mob *mob, char **text);

#endif
