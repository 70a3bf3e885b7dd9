/* Players, who eat food for strength. Conventions: status.h. */
#ifndef UNDERBOSS_PLAYER_H
#define UNDERBOSS_PLAYER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <underboss/food.h>
#include <underboss/status.h>

typedef struct ub_player {
    char *name;
    double strength;
    int32_t score;
    int32_t money;
    struct {
        char **items;
        size_t count;
        size_t capacity;
    } weapons;
} ub_player;

/* Fills in a player with no weapons, to be released with ub_player_free.
 * Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_player_new(ub_player *player, const char *name, double strength, int32_t score,
                               int32_t money);

/* Releases all that the player holds and zeroes it. A null pointer or a zeroed struct is
 * ignored. */
UB_API void ub_player_free(ub_player *player);

/* Appends a weapon. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_player_add_weapon(ub_player *player, const char *weapon);

/* Adds what the food gives to the player's strength.
 * UB_BAD_ARGUMENT if the food is not valid or the strength would not be finite. */
UB_API ub_status ub_player_eat(ub_player *player, ub_food food);

/* Makes a deep copy in `copy`, to be released separately. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_player_clone(const ub_player *player, ub_player *copy);

/* Whether all fields are equal, strength by `==`. A null pointer equals nothing. */
UB_API bool ub_player_equal(const ub_player *left, const ub_player *right);

/* Rust's debug text, such as `Player { name: "player1", strength: 1.0, ... }`. The caller frees it.
 * Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_player_debug(const ub_player *player, char **text);

/* Rust's display text: a line each for the name, the numbers and the weapons, with no final
 * newline. The caller frees it. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_player_display(const ub_player *player, char **text);

#endif
