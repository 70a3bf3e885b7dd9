/* Recruits N members into one mob, and prints the seconds and the peak kilobytes that it took. */
#include "support/span.h"
#include "system/clock.h"

#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <underboss/mob.h>
#include <unistd.h>

static long peak_kilobytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static ub_status measure(uint64_t count) {
    long start_kilobytes = peak_kilobytes();
    double start = clock_seconds();
    ub_mob mob = {0};
    ub_status status = ub_mob_new(&mob, "Hairy Giants", "Louie HaHa", 36, 0);
    for (uint64_t i = 0; status == UB_OK && i < count; i++) {
        status = ub_mob_recruit(&mob, "Benny Eggs", 28);
    }
    if (status == UB_OK) {
        printf("%.6f %ld\n", clock_seconds() - start, peak_kilobytes() - start_kilobytes);
    }
    ub_mob_free(&mob);
    return status;
}

/* A process inherits the peak of the one that started it, which would hide its own first
 * megabytes. A forked child starts again from what is really in use. */
static int measure_in_child(uint64_t count) {
    pid_t child = fork();
    if (child == 0) {
        ub_status status = measure(count);
        if (status != UB_OK) {
            fprintf(stderr, "recruits: %s\n", ub_status_text(status));
        }
        return status != UB_OK;
    }
    int result = 0;
    return child < 0 || waitpid(child, &result, 0) < 0 || result != 0;
}

int main(int argc, char **argv) {
    uint64_t count = 0;
    if (argc != 2 || !span_to_number(span_of(argv[1]), UINT32_MAX, &count)) {
        fputs("Usage: recruits COUNT\n", stderr);
        return 2;
    }
    return measure_in_child(count);
}
