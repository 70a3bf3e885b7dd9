/* Whether two tournaments are one and the same, apart from which shard they are. */
#pragma once

#include "store/tournament.h"

#define OTHER_BOTS "it holds a different tournament: not the same bots"

/* They must have the same settings, entrants and active versions, and split their games among the
 * shards in the same way. In the error, "it" is `other`. */
bool check_same_schedule(const Tournament *first, const Tournament *other, Error *error);
