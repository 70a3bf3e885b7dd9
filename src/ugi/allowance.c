#include "ugi/allowance.h"

#include "system/clock.h"

#include <math.h>
#include <signal.h>

/* We look this often, and a look that comes much later shows that we were stopped ourselves. */
static const double slice = 0.02;
static const double usual_delay = 0.005;

/* Whatever the cause, the wait ends after so many times the allowance, and so many seconds more. */
static const double most_stretch = 20;
static const double most_extra = 10;

Allowance allowance_begin(pid_t guard, double seconds) {
    Usage before = family_usage(guard);
    double now = clock_seconds();
    return (Allowance){guard, seconds, now, 0, now + fmin(slice, seconds), before};
}

/* Its own threads and children also keep it waiting, but then they use up its computing time. */
static bool has_had_less(Allowance *allowance, double passed) {
    Usage usage = family_usage(allowance->guard);
    if (usage.is_stopped) { /* By someone else, and we cannot tell since when. */
        family_signal(allowance->guard, SIGCONT);
        allowance->lost += passed;
    }
    double queued = usage.queued - allowance->before.queued;
    return usage.computed - allowance->before.computed < allowance->allowed &&
           (usage.is_stopped || usage.is_held_up || passed - queued < allowance->allowed);
}

bool allowance_remains(Allowance *allowance) {
    double now = clock_seconds();
    if (now - allowance->next_look > usual_delay) {
        allowance->began += now - allowance->next_look;
    }
    double waited = now - allowance->began;
    double left = allowance->allowed - (waited - allowance->lost);
    bool remains = left > 0 || (waited < most_stretch * allowance->allowed + most_extra &&
                                has_had_less(allowance, waited - allowance->lost));
    allowance->next_look = clock_seconds() + (left > 0 ? fmin(slice, left) : usual_delay);
    return remains;
}
