/* The network for any rules: built in, from the user's cache, or trained now and then cached.
 * Training here has one fixed seed, so the cache changes results only if the user has trained a
 * file for it. */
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

/* Adds the file of network_for's weights. */
void write_weights_for(const Rules *rules, Effort effort, Runner *runner, Progress progress,
                       Text *bytes);

/* For network_free; null if memory runs out. `runner` may be null. */
Network *network_for(const Rules *rules, Effort effort, Runner *runner, Progress progress);
