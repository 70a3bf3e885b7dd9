#include "sandbox/time_budget.h"

#include "system/clock.h"

#include <math.h>
#include <signal.h>

static const double check_interval = 0.02;
static const double overtime_check_interval = 0.005;

/* Timers are often late by this much, so only a longer delay counts as a pause. */
static const double timer_slack = 0.005;

/* However busy the machine is, the wait ends after this many times the budget, plus these seconds.
 */
static const double longest_wait_factor = 20;
static const double longest_wait_extra = 10;

ClockReading read_clocks(void) {
    return (ClockReading){clock_seconds(), thread_queued_seconds()};
}

/* The usage is read before the clock, so that every wait for a core after `began` is excused. */
TimeBudget time_budget_begin(pid_t guard, double seconds) {
    Usage before = process_tree_usage(guard);
    ClockReading now = read_clocks();
    return (TimeBudget){.guard = guard,
                        .allowed = seconds,
                        .began = now.clock,
                        .next_check = now.clock + fmin(check_interval, seconds),
                        .own_queued = now.own_queued,
                        .before = before};
}

/* A check can come late for two reasons. If we only waited for a core, the bot's time ran on.
 * Any other delay means that the arena or the whole machine was paused, which is not charged. */
static void skip_own_pause(TimeBudget *budget, ClockReading now) {
    double pause = now.clock - budget->next_check - (now.own_queued - budget->own_queued);
    budget->own_queued = now.own_queued;
    if (pause > timer_slack) {
        budget->began += pause;
    }
}

/* For a bot whose time has passed on the wall clock: whether it was denied some of that time.
 * A bot whose own threads crowd its core gains nothing, as their computing time is added up. */
static bool has_excuse(TimeBudget *budget, double elapsed) {
    Usage usage = process_tree_usage(budget->guard);
    if (usage.is_stopped) { /* We cannot tell since when, so its time starts again. */
        process_tree_signal(budget->guard, SIGCONT);
        budget->bot_paused += elapsed;
    }
    if (usage.computed - budget->before.computed >= budget->allowed) {
        return false;
    }
    double queued = usage.queued - budget->before.queued;
    return usage.is_stopped || usage.is_held_up || elapsed - queued < budget->allowed;
}

bool time_budget_remains(TimeBudget *budget, ClockReading now) {
    skip_own_pause(budget, now);
    double waited = now.clock - budget->began;
    double elapsed = waited - budget->bot_paused;
    if (elapsed < budget->allowed) {
        budget->next_check = now.clock + fmin(check_interval, budget->allowed - elapsed);
        return true;
    }
    budget->next_check = now.clock + overtime_check_interval;
    return waited < longest_wait_factor * budget->allowed + longest_wait_extra &&
           has_excuse(budget, elapsed);
}
