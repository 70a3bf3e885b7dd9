/* The round robin and the gauntlet. Their pairings are known before any game is played, and are
 * stored with the tournament. */
#pragma once

#include "runner/pair_queue.h"

/* Adds a pairing for every two active versions that must meet and have none yet. In a gauntlet only
 * the first entrant meets the others. */
bool add_missing_pairings(Tournament *tournament, Format format, Error *error);

/* Asks for all the queue's games, in order. The caller frees it. Null if memory runs out. */
Schedule *fixed_schedule_new(PairQueue queue);
