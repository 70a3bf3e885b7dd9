#include "match/seat.h"

#include <stdio.h>
#include <string.h>

Seat seat_of(SeatKind kind, const char *name) {
    Seat seat = {.kind = kind};
    snprintf(seat.name.text, sizeof seat.name.text, "%s", name);
    return seat;
}

Seat computer_seat(Level level) {
    Seat seat = {.kind = SEAT_COMPUTER, .level = level};
    snprintf(seat.name.text, sizeof seat.name.text, "Computer (level %s)", LEVEL_NAME(level));
    return seat;
}

bool person_seat(const char *typed, Seat *seat, Error *error) {
    *seat = (Seat){.kind = SEAT_PERSON};
    return name_clean(typed, &seat->name, error);
}

bool seats_make_distinct(Seat seats[PLAYERS], Error *error) {
    if (seats[0].kind == SEAT_COMPUTER && seats[1].kind == SEAT_COMPUTER &&
        seats[0].level.tenths == seats[1].level.tenths) {
        snprintf(seats[1].name.text, sizeof seats[1].name.text, "%.40s II",
                 computer_seat(seats[1].level).name.text);
    }
    return names_check_distinct(seats[0].name.text, seats[1].name.text, error);
}

bool names_computer(const char *typed) {
    return span_is(span_trim((Span){typed, strcspn(typed, ":")}), "computer");
}

bool computer_level_read(const char *typed, Level *level, Error *error) {
    const char *colon = strchr(typed, ':');
    *level = whole_level(DEFAULT_LEVEL);
    return !colon || level_read(span_trim(span_of(colon + 1)), level) ||
           fail(error, ERROR_USAGE,
                "'%.40s' is no level: use computer:%d to computer:%d, or one between such as "
                "computer:2.5",
                typed, LOWEST_LEVEL, TOP_LEVEL);
}

bool seat_read(const char *typed, Seat *seat, Error *error) {
    if (!names_computer(typed)) {
        return person_seat(typed, seat, error);
    }
    Level level;
    bool ok = computer_level_read(typed, &level, error);
    *seat = computer_seat(level);
    return ok;
}
