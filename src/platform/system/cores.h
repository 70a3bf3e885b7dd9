/* Keeping a thread, and all that it starts, to one core. Only Linux can. */
#pragma once

#ifdef __linux__
#include <sched.h>
#endif

typedef struct {
    int claim; /* A socket whose name tells other arenas that the core is taken; or -1. */
#ifdef __linux__
    cpu_set_t before;
#endif
} CoreClaim;

/* Takes a core that no arena on this machine has. If there is none it shares one, by `index`. */
CoreClaim core_claim(unsigned index);
void core_release(const CoreClaim *claim);
