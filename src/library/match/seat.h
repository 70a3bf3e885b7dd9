/* A seat is a place in a match, and whoever has it. The seats swap mobs from one game to the next.
 */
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

/* Who has a player's mob in a game, from 0; and which mob a seat has. */
static inline SeatId seat_of_player(size_t game, unsigned player) {
    return (game + player) % PLAYERS == 0 ? FIRST_SEAT : SECOND_SEAT;
}

static inline unsigned player_of_seat(size_t game, SeatId seat) {
    return seat == seat_of_player(game, 0) ? 0 : 1;
}

/* For a name that has been checked. */
Seat seat_of(SeatKind kind, const char *name);
Seat computer_seat(Level level);

/* A person with a new name, whatever it is. */
bool person_seat(const char *typed, Seat *seat, Error *error);

/* Tells two computers of one level apart, and checks that the two names differ. */
bool seats_settle_names(Seat seats[PLAYERS], Error *error);

/* For the edges, where `computer` and `computer:LEVEL` are typed. */
bool names_computer(const char *typed);
bool computer_level_read(const char *typed, Level *level, Error *error);

/* A computer if the text names one, and otherwise a person. */
bool seat_read(const char *typed, Seat *seat, Error *error);
