/* The network for any rules: built in, from the user's cache, or trained now and then cached.
 * Training has one fixed seed, so a cached file is only ever a saving of time. */
#pragma once

#include "engine/network.h"
#include "support/tasks.h"

typedef enum {
    QUICK,    /* About a second, so that a new scenario can be played at once. */
    THOROUGH, /* What `simulate` does. Once cached, it is used in place of QUICK too. */
} Schooling;

/* To free(); null if memory runs out. `runner` may be null. */
Network *network_for(const Rules *rules, Schooling schooling, Runner *runner, Progress progress);
