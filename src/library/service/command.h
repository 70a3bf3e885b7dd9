/* What a front end can ask of the service. */
#pragma once

#include "match/lobby.h"
#include "match/match.h"

/* The ways in which front ends differ on purpose. The server turns none on, except
 * for its older route that starts a rematch without asking. */
typedef struct {
    bool hints_against_people; /* Otherwise hints are given only against the computer. */
    bool skip_consent;         /* Grant a request at once, without waiting for the other seat. */
} ServiceOptions;

typedef enum {
    COMMAND_MOVE,
    COMMAND_TIME_OUT, /* Ends the game because the mover's time has run out. */
    COMMAND_RESIGN,
    COMMAND_HINT,     /* Records that a hint was given. If this fails, do not show the hint. */
    COMMAND_TAKEBACK, /* This and the next two make a request, or agree to the other seat's. */
    COMMAND_REMATCH,
    COMMAND_DELETE, /* It reads only the lobby, so that a damaged match can be deleted. */
    COMMAND_CANCEL, /* Withdraws the seat's own request, and declines the other seat's. */
    COMMAND_JOIN,
    COMMAND_SEAT_BOT, /* Hands a person's seat to a bot. */
    COMMAND_SCORE,    /* Gives a scoreboard's next game to one player. */
} CommandKind;

typedef struct {
    CommandKind kind;
    SeatId seat; /* Who is asking. TIME_OUT and SCORE ignore it. */

    /* The turn that the asker saw. MOVE, TIME_OUT, HINT and TAKEBACK fail with ERROR_STALE if it
     * has passed, and RESIGN does if its game has ended. */
    Turn turn;

    Move move;            /* For MOVE, unless there is a `notation`. */
    const char *notation; /* For MOVE: the move as it was typed. */
    uint32_t spent;       /* For MOVE and TIME_OUT: the milliseconds that the turn has taken. */

    /* For TAKEBACK: how many moves the asker expects to be undone, or 0 for any number. It differs
     * between the seats, so it stops someone from agreeing to the rival's takeback by accident. */
    unsigned moves_to_undo;

    RequestKind request; /* For CANCEL. */
    const char *name;    /* For JOIN and SCORE: a player's name as it was typed. */
} MatchCommand;
