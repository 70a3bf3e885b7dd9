#include "match/clock.h"

bool clock_read(Span typed, Clock *clock, Error *error) {
    Span parts[2] = {typed, span_of("0")};
    uint64_t seconds = 0;
    uint64_t increment = 0;
    if (span_split(typed, '+', parts, 2) > 2 ||
        !span_to_number(span_trim(parts[0]), MAX_CLOCK_SECONDS, &seconds) || seconds == 0 ||
        !span_to_number(span_trim(parts[1]), MAX_INCREMENT_SECONDS, &increment)) {
        return fail(error, ERROR_USAGE,
                    "'%.*s' is no clock: give from 1 to %d seconds and any increment of up to %d, "
                    "such as 300+5",
                    SPAN_QUOTE(typed), MAX_CLOCK_SECONDS, MAX_INCREMENT_SECONDS);
    }
    *clock = (Clock){(uint32_t)seconds, (uint32_t)increment};
    return true;
}

uint32_t time_before(Clock clock, const Times *times, unsigned index) {
    return index < PLAYERS ? clock.seconds * 1000 : times->left[index - PLAYERS];
}

uint32_t time_after(Clock clock, const Times *times, unsigned index, uint32_t spent) {
    uint32_t before = time_before(clock, times, index);
    return index < UNTIMED_MOVES ? before : before - spent + clock.increment * 1000;
}

void write_times(const Times *times, unsigned count, Text *text) {
    for (unsigned i = 0; i < count; i++) {
        text_add(text, i > 0 ? " " : "");
        text_add_number(text, times->left[i]);
    }
}

bool times_read(Span typed, unsigned count, Times *times) {
    for (unsigned i = 0; i < count; i++) {
        uint64_t left = 0;
        if (!span_to_number(span_next_word(&typed), INT32_MAX, &left)) {
            return false;
        }
        times->left[i] = (uint32_t)left;
    }
    return span_next_word(&typed).length == 0;
}

void write_time(uint32_t milliseconds, Text *text) {
    uint32_t seconds = (milliseconds + 999) / 1000;
    text_addf(text, "%u:%02u", seconds / 60, seconds % 60);
}
