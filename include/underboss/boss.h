/* The head of a mob. A boss adds nothing to its power. Conventions: status.h. */
#ifndef UNDERBOSS_BOSS_H
#define UNDERBOSS_BOSS_H

#include <stdbool.h>
#include <stdint.h>
#include <underboss/status.h>

typedef struct ub_boss {
    char *name;
    uint8_t age;
} ub_boss;

/* Fills in `boss`, to be released with ub_boss_free. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_boss_new(ub_boss *boss, const char *name, uint8_t age);

/* Releases the name and zeroes the struct. A null pointer or a zeroed struct is ignored. */
UB_API void ub_boss_free(ub_boss *boss);

/* Makes a deep copy in `copy`, to be released separately. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_boss_clone(const ub_boss *boss, ub_boss *copy);

/* Whether all fields are equal. A null pointer equals nothing. */
UB_API bool ub_boss_equal(const ub_boss *left, const ub_boss *right);

/* Rust's debug text, such as `Boss { name: "Big Tuna", age: 30 }`. The caller frees it. Can fail
 * with UB_NO_MEMORY. */
UB_API ub_status ub_boss_debug(const ub_boss *boss, char **text);

#endif
