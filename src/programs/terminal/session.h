/* A match being played at the terminal. */
#pragma once

#include "computer/computer.h"
#include "referee/referee.h"
#include "sandbox/bot_process.h"
#include "terminal/prompt.h"

enum { MOVES_KEPT_IN_VIEW = 2 };

#define BOT_SEAT SECOND_SEAT

/* Everyone at a terminal sees the same screen, so a hint is no secret, and turn.c asks for consent
 * to a takeback at the prompt. */
#define TERMINAL_OPTIONS ((ServiceOptions){.hints_against_people = true, .skip_consent = true})

/* A place in the match: a game, counted from 0, and how many of its moves have been made. */
typedef struct {
    size_t game;
    unsigned count;
} Place;

typedef struct {
    Store *store;
    bool has_db_option; /* The store was named with --db, so resuming needs that too. */
    StoredMatch stored;
    Computer computer;
    BotProcess bot; /* If it has no command, a person moves for the bot's seat. */
    Prompt prompt;
    Place narrated;         /* The moves before this place have been described. */
    unsigned moves_in_view; /* How many were described since the last prompt. */
} Session;

static inline bool session_apply(Session *session, const MatchCommand *command, Error *error) {
    return referee_apply(session->store, &session->stored, TERMINAL_OPTIONS, command, error);
}

/* The kind of player who will choose a seat's moves in this session. */
static inline SeatKind kind_in_session(const Session *session, SeatId seat) {
    SeatKind kind = session->stored.match.seats[seat].kind;
    return kind == SEAT_BOT && (seat != BOT_SEAT || !session->bot.program.command) ? SEAT_PERSON
                                                                                   : kind;
}

static inline bool has_person(const Session *session) {
    return kind_in_session(session, FIRST_SEAT) == SEAT_PERSON ||
           kind_in_session(session, SECOND_SEAT) == SEAT_PERSON;
}

/* The match must not be over. */
static inline SeatKind kind_to_move(const Session *session) {
    return kind_in_session(session, match_seat_to_move(&session->stored.match));
}
