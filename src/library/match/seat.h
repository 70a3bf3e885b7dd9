/* A seat is one of the two places in a match, with the person, computer or bot who holds it. The
 * seats swap mobs from one game to the next. */
#pragma once

#include "game/level.h"
#include "game/move.h"
#include "support/name.h"

typedef enum { NO_SEAT = -1, FIRST_SEAT, SECOND_SEAT } SeatId;

typedef enum { SEAT_PERSON, SEAT_COMPUTER, SEAT_BOT } SeatKind;

typedef struct {
    SeatKind kind;
    Level level; /* Only for a computer. */
    Name name;
} Seat;

static inline SeatId other_seat(SeatId seat) {
    return seat == FIRST_SEAT ? SECOND_SEAT : FIRST_SEAT;
}

/* These convert between a seat and a player (0 for mob a, 1 for mob b). `game` counts from 0. */
static inline SeatId seat_of_player(size_t game, unsigned player) {
    return (game + player) % PLAYERS == 0 ? FIRST_SEAT : SECOND_SEAT;
}

static inline unsigned player_of_seat(size_t game, SeatId seat) {
    return seat == seat_of_player(game, 0) ? 0 : 1;
}

/* The name must already have been checked. */
Seat seat_of(SeatKind kind, const char *name);
Seat computer_seat(Level level);

/* Checks a new name and makes a person's seat, even if the name is "computer". */
bool person_seat(const char *typed, Seat *seat, Error *error);

/* Renames the second of two computers of the same level, and checks that the two names differ. */
bool seats_make_distinct(Seat seats[PLAYERS], Error *error);

/* These read `computer` and `computer:LEVEL`, as typed on a command line or in a request. */
bool names_computer(const char *typed);
bool computer_level_read(const char *typed, Level *level, Error *error);

/* A computer if the text names one, and otherwise a person. */
bool seat_read(const char *typed, Seat *seat, Error *error);
