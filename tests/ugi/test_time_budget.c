/* The moments are made up, so nothing here depends on the machine's speed. This process has no
 * children, so as a guard it shows a bot that uses nothing and waits for nothing: one asleep. */
#include "helpers/test.h"
#include "sandbox/time_budget.h"

#include <unistd.h>

/* How many milliseconds a sleeping bot gets from a budget of 300. Each of the arena's checks is
 * delayed by `queued` seconds of waiting for a core, and the first also by a `pause`. */
static int milliseconds_granted(double queued, double pause) {
    TimeBudget budget = time_budget_begin(getpid(), 0.3);
    double began = budget.began;
    ClockReading now = {.own_queued = budget.own_queued};
    do {
        now.clock = budget.next_check + queued + pause + 1e-6;
        now.own_queued += queued;
        pause = 0;
    } while (time_budget_remains(&budget, now));
    return (int)((now.clock - began) * 1000);
}

TEST(time_asleep_counts_while_the_arena_waits_for_a_core) {
    for (int delay = 0; delay <= 100; delay += 5) {
        assert_in_range(milliseconds_granted(delay / 1000.0, 0), 300, 300 + delay);
    }
}

TEST(a_pause_of_the_machine_is_not_charged) {
    assert_in_range(milliseconds_granted(0, 2), 2300, 2301);
    assert_in_range(milliseconds_granted(0.03, 2), 2300, 2330);
}
