/* A game's times as the database holds them: one number for each move. */
#include "fuzz.h"
#include "match/clock.h"

#include <string.h>

static unsigned count_words(Span text) {
    unsigned count = 0;
    while (count < MAX_PLIES && span_next_word(&text).length > 0) {
        count++;
    }
    return count;
}

void fuzz(Span input) {
    unsigned count = count_words(input);
    Times times = {0};
    require(count == 0 || !times_read(input, count - 1, &times));
    require(count == MAX_PLIES || !times_read(input, count + 1, &times));
    if (!times_read(input, count, &times)) {
        return;
    }
    Text text = {0};
    Times again = {0};
    write_times(&times, count, &text);
    require(times_read(span_of(text_string(&text)), count, &again));
    require(memcmp(times.left, again.left, count * sizeof *times.left) == 0);
    text_free(&text);

    /* Whatever was stored, the next move adds the longest increment without wrapping round. */
    Clock clock = {MAX_CLOCK_SECONDS, MAX_INCREMENT_SECONDS};
    require(count == MAX_PLIES ||
            time_after(clock, &times, count, 0) >= time_before(clock, &times, count));
}
