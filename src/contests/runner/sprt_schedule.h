/* A sequential probability ratio test of two bots. It asks for games only until it is clear whether
 * the first is stronger, and then stores that decision. docs/arena.md gives the method. */
#pragma once

#include "rating/tally.h"
#include "runner/pair_queue.h"

/* `so_far` has the games that the file holds already. The caller frees it. Null if memory runs out.
 */
Schedule *sprt_schedule_new(PairQueue queue, const Tally *so_far);
