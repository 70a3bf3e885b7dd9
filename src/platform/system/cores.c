#include "system/cores.h"

#ifdef __linux__
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* Claims a core by binding a Unix socket to a name in Linux's abstract namespace. That creates no
 * file, and the name is released even if its owner crashes. Nothing listens on the socket. */
static int claim_name(size_t core) {
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path + 1, sizeof address.sun_path - 1, "underboss-core-%zu", core);
    int claim = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (claim >= 0 && bind(claim, (struct sockaddr *)&address, sizeof address) != 0) {
        close(claim);
        return -1;
    }
    return claim;
}

CoreClaim core_claim(unsigned index) {
    CoreClaim taken = {.claim = -1};
    if (sched_getaffinity(0, sizeof taken.before, &taken.before) != 0) {
        CPU_ZERO(&taken.before);
        return taken;
    }
    unsigned shared = (index + (unsigned)getpid()) % (unsigned)CPU_COUNT(&taken.before);
    size_t chosen = 0;
    for (size_t core = 0, seen = 0; core < CPU_SETSIZE && taken.claim < 0; core++) {
        if (CPU_ISSET(core, &taken.before)) {
            taken.claim = claim_name(core);
            chosen = taken.claim >= 0 || seen++ == shared ? core : chosen;
        }
    }
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET(chosen, &one);
    sched_setaffinity(0, sizeof one, &one);
    return taken;
}

void core_release(const CoreClaim *claim) {
    sched_setaffinity(0, sizeof claim->before, &claim->before);
    if (claim->claim >= 0) {
        close(claim->claim);
    }
}
#else
CoreClaim core_claim(unsigned index) {
    (void)index;
    return (CoreClaim){-1};
}

void core_release(const CoreClaim *claim) {
    (void)claim;
}
#endif
