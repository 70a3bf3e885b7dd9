/* Best-of-N matches between two named players. ub_match is Rust's `Game`. Conventions: status.h. */
#ifndef UNDERBOSS_MATCH_H
#define UNDERBOSS_MATCH_H

#include <stdbool.h>
#include <stdint.h>
#include <underboss/status.h>

typedef struct ub_contestant {
    char *name;
    uint16_t score;
} ub_contestant;

typedef struct ub_match {
    uint32_t id;
    ub_contestant p1;
    ub_contestant p2;
    uint16_t nbr_of_games;
} ub_match;

typedef struct ub_winner {
    const char *name; /* Points into the match. In a tie it is `Same score! tied`. */
    uint16_t score;
    bool tied; /* Test this for a tie, since a player could be named `Same score! tied`. */
} ub_winner;

typedef enum ub_score_update {
    UB_SCORE_COUNTED = 0,
    UB_SCORE_UNKNOWN_NAME = 1,
    UB_SCORE_MATCH_OVER = 2,
} ub_score_update;

/* Allocates a match at 0-0, to be released with ub_match_delete.
 * Fails with UB_BAD_ARGUMENT for equal names or no games, or with UB_NO_MEMORY. */
UB_API ub_status ub_match_new(ub_match **match, uint32_t id, const char *name1, const char *name2,
                              uint16_t nbr_of_games);

/* The leader's name and score, or the tie. */
UB_API ub_status ub_match_read_winner(const ub_match *match, ub_winner *winner);

/* Whether a player has more than half of the games, or all are played. False for a null pointer. */
UB_API bool ub_match_is_over(const ub_match *match);

/* Adds a won game to the score of `name`. It does nothing if the name is unknown (checked first) or
 * the match is over, but still returns UB_OK. `update` (may be null) tells which of the three
 * happened. */
UB_API ub_status ub_match_update_score(ub_match *match, const char *name, ub_score_update *update);

/* Frees the match and clears the pointer, so that a second call is UB_BAD_ARGUMENT. `text` gets
 * `game deleted: id -> ID`, which the caller frees. With a null `text` the call cannot run out of
 * memory. */
UB_API ub_status ub_match_delete(ub_match **match, char **text);

/* Allocates a copy, to be released with ub_match_delete. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_match_clone(const ub_match *match, ub_match **copy);

/* Whether all fields are equal. A null pointer equals nothing. */
UB_API bool ub_match_equal(const ub_match *left, const ub_match *right);

/* Rust's debug text, such as `Game { id: 0, p1: ("Joao", 0), ... }`. The caller frees it. Can fail
 * with UB_NO_MEMORY. */
UB_API ub_status ub_match_debug(const ub_match *match, char **text);

/* Rust's debug text, such as `("Joao", 3)`. The caller frees it. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_winner_debug(const ub_winner *winner, char **text);

#endif
