/* Many games that are stepped together and observed as arrays of numbers, for reinforcement
 * learning. An action is a move's number (move.h). Conventions: status.h. */
#ifndef UNDERBOSS_BATCH_H
#define UNDERBOSS_BATCH_H

#include <underboss/move.h>

enum { UB_ACTIONS = 60, UB_BATCH_LIMIT = 1 << 20 };

/* The number of floats in an observation under these rules; 0 for a null pointer. */
UB_API size_t ub_observation_size(const ub_rules *rules);

/* Writes the position as that side sees it. docs/learning.md lists the numbers. */
UB_API ub_status ub_game_observe(const ub_game *game, ub_side side, float *observation);

/* The caller's arrays, each with a row for every game. */
typedef struct ub_batch_arrays {
    float *observations; /* Rows of ub_observation_size, as the next mover sees the game. */
    uint8_t *masks;      /* Rows of UB_ACTIONS: 1 for a legal move, and otherwise 0. */
    float *rewards;      /* For whoever made the last move: 1 if it won, -1 if it lost, else 0. */
    uint8_t *endings;    /* 1 if that move ended its game, so that the row now shows a new deal. */
} ub_batch_arrays;

typedef struct ub_batch ub_batch;

/* Allocates from 1 to UB_BATCH_LIMIT games, to be released with ub_batch_free, and fills in the
 * arrays. The deals count up from `first_deal`. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_batch_new(ub_batch **batch, const ub_rules *rules, size_t count,
                              uint32_t first_deal, const ub_batch_arrays *arrays);

/* Releases the batch. A null pointer is ignored. */
UB_API void ub_batch_free(ub_batch *batch);

/* Makes one move in each game, replaces each game that ends with a new deal, and fills in the
 * arrays. It allocates nothing. UB_BAD_ARGUMENT if any move is not legal; see ub_batch_error. */
UB_API ub_status ub_batch_step(ub_batch *batch, const int64_t *actions,
                               const ub_batch_arrays *arrays);

/* The batch as text for ub_batch_restore, to be released with ub_free: a line with the next deal,
 * and a line with each game's position in notation. Can fail with UB_NO_MEMORY. */
UB_API ub_status ub_batch_save(const ub_batch *batch, char **text);

/* Replaces the games with those that a batch of the same size and rules has saved, and fills in the
 * observations and masks. UB_BAD_ARGUMENT if the text does not fit; see ub_batch_error. */
UB_API ub_status ub_batch_restore(ub_batch *batch, const char *text, const ub_batch_arrays *arrays);

/* Why the last call was refused, or "". The text lasts until the next refusal. */
UB_API const char *ub_batch_error(const ub_batch *batch);

#endif
