/* A clock as it is typed. One that is accepted must last the longest game without overflowing. */
#include "fuzz.h"
#include "match/clock.h"

#include <stdio.h>

void fuzz(Span input) {
    Clock clock;
    Error error;
    if (!clock_read(input, &clock, &error)) {
        require_sound(&error);
        return;
    }
    require(clock.seconds >= 1 && clock.seconds <= MAX_CLOCK_SECONDS);
    require(clock.increment <= MAX_INCREMENT_SECONDS);

    char plain[32];
    Clock again;
    snprintf(plain, sizeof plain, "%u+%u", clock.seconds, clock.increment);
    require(clock_read(span_of(plain), &again, &error));
    require(again.seconds == clock.seconds && again.increment == clock.increment);

    Times times;
    for (unsigned move = 0; move < MAX_PLIES; move++) {
        times.left[move] = time_after(clock, &times, move, 0);
        require(times.left[move] >= time_before(clock, &times, move));
        require(times.left[move] <= INT32_MAX); /* Or times_read would refuse the stored game. */
    }
}
