/* Pins a thread, and the processes that it starts, to one core. It does nothing except on Linux. */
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

/* Pins the calling thread to a core that no arena on this machine has claimed. If all are claimed
 * it shares one, and different values of `index` choose different ones. */
CoreClaim core_claim(unsigned index);
void core_release(const CoreClaim *claim);
