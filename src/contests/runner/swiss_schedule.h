/* A Swiss tournament as a schedule. A round is drawn once every game of the one before is played.
 */
#pragma once

#include "runner/pair_queue.h"

/* The schedule fills the queue with each round's pairings. The caller frees it. Null if memory runs
 * out. */
Schedule *swiss_schedule_new(PairQueue queue);
