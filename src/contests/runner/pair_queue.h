/* Turns a list of pairings into numbered pairs of games, and hands out those that are still owed.
 * Every schedule is built on this. */
#pragma once

#include "runner/schedule.h"
#include "runner/settings.h"

/* All the pointers are borrowed. */
typedef struct {
    Database *file;
    const Tournament *tournament;
    const Settings *settings;
    const bool *cannot_play; /* For each entrant: whether its active version's files are gone. */

    const Pairing *pairings;
    size_t pairing_count;
    uint32_t pairs_before; /* Those of earlier Swiss rounds. The numbering goes on from there. */
    uint32_t taken;
} PairQueue;

/* Skips a pair if it is another shard's, does not count, cannot be played or is in the file. */
NextPair pair_queue_take(PairQueue *queue, GamePair *pair, Error *error);

/* How many of the queue's games are this shard's and count, whether or not they have been played.
 */
uint32_t pair_queue_games(const PairQueue *queue);
