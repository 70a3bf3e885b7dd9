#include "match/seat.h"

#include "engine/levels.h"

#include <stdio.h>
#include <string.h>

Seat seat_of(SeatKind kind, const char *name) {
    Seat seat = {.kind = kind};
    snprintf(seat.name.text, sizeof seat.name.text, "%s", name);
    return seat;
}

Seat computer_seat(unsigned level) {
    Seat seat = {.kind = SEAT_COMPUTER, .level = level};
    snprintf(seat.name.text, sizeof seat.name.text, "Computer (level %u)", level);
    return seat;
}

bool person_seat(const char *typed, Seat *seat, Error *error) {
    *seat = (Seat){.kind = SEAT_PERSON};
    return name_clean(typed, &seat->name, error);
}

bool seats_settle_names(Seat seats[PLAYERS], Error *error) {
    if (seats[0].kind == SEAT_COMPUTER && seats[1].kind == SEAT_COMPUTER &&
        seats[0].level == seats[1].level) {
        snprintf(seats[1].name.text, sizeof seats[1].name.text, "%.40s II",
                 computer_seat(seats[1].level).name.text);
    }
    return names_check_distinct(seats[0].name.text, seats[1].name.text, error);
}

bool names_computer(const char *typed) {
    return span_is(span_trim((Span){typed, strcspn(typed, ":")}), "computer");
}

bool computer_level_read(const char *typed, unsigned *level, Error *error) {
    const char *colon = strchr(typed, ':');
    uint64_t number = DEFAULT_LEVEL;
    if ((colon && !span_to_number(span_trim(span_of(colon + 1)), TOP_LEVEL, &number)) ||
        number < LOWEST_LEVEL) {
        return fail(error, ERROR_USAGE, "'%.40s' is no level: use computer:%d to computer:%d",
                    typed, LOWEST_LEVEL, TOP_LEVEL);
    }
    *level = (unsigned)number;
    return true;
}

bool seat_read(const char *typed, Seat *seat, Error *error) {
    if (!names_computer(typed)) {
        return person_seat(typed, seat, error);
    }
    unsigned level = 0;
    bool ok = computer_level_read(typed, &level, error);
    *seat = computer_seat(level);
    return ok;
}
