/* The members of a mob and their roles. Conventions: status.h. */
#ifndef UNDERBOSS_MEMBER_H
#define UNDERBOSS_MEMBER_H

#include <stdbool.h>
#include <stdint.h>
#include <underboss/status.h>

/* Copy a role with `=` and compare it with `==`. A value outside these four is UB_BAD_ARGUMENT. */
typedef enum ub_role {
    UB_UNDERBOSS = 0,
    UB_CAPOREGIME = 1,
    UB_SOLDIER = 2,
    UB_ASSOCIATE = 3,
} ub_role;

typedef struct ub_member {
    char *name;
    ub_role role;
    uint8_t age;
} ub_member;

/* Combat power: 4, 3, 2 or 1 from Underboss down, and 0 for a value that is no role. */
UB_API unsigned ub_role_power(ub_role role);

/* Rust's debug text, such as `Caporegime`. The caller frees it. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_role_debug(ub_role role, char **text);

/* Fills in `member`, to be released with ub_member_free. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_member_new(ub_member *member, const char *name, ub_role role, uint8_t age);

/* Releases the name and zeroes the struct. A null pointer or a zeroed struct is ignored. */
UB_API void ub_member_free(ub_member *member);

/* Moves the member one rank up, unless they are an Underboss already. `promoted` (may be null)
 * tells whether the rank changed. */
UB_API ub_status ub_member_get_promotion(ub_member *member, bool *promoted);

/* Makes a deep copy in `copy`, to be released separately. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_member_clone(const ub_member *member, ub_member *copy);

/* Whether all fields are equal. A null pointer equals nothing. */
UB_API bool ub_member_equal(const ub_member *left, const ub_member *right);

/* Rust's debug text, such as `Member { name: "Knuckles", role: Soldier, age: 25 }`. The caller
 * frees it. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_member_debug(const ub_member *member, char **text);

#endif
