/* Gets the network for any rules: the built-in one, or one from the user's cache, or else a newly
 * trained one, which is then cached. Training here has a fixed seed, so deleting the cache changes
 * nothing, unless `underboss train` wrote a file into it. */
#pragma once

#include "engine/network.h"
#include "support/tasks.h"
#include "support/text.h"

typedef enum {
    QUICK,    /* About a second, so that a new scenario can be played at once. */
    THOROUGH, /* What `simulate` does. Once cached, it is used in place of QUICK too. */
} Effort;

/* Where the cache keeps such weights. False if the user has no cache folder. */
bool cache_path(const Rules *rules, Effort effort, Text *path);

/* Whether the built-in weights serve these rules, so that the cache is never read. */
bool has_built_in_weights(const Rules *rules);

/* Adds the weights of network_for's network to `bytes`, in the format of a file. */
void write_weights_for(const Rules *rules, Effort effort, Runner *runner, Progress progress,
                       Text *bytes);

/* Release the result with network_free. Null if memory runs out. `runner` may be null. */
Network *network_for(const Rules *rules, Effort effort, Runner *runner, Progress progress);
