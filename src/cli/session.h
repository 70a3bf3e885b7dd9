/* A match being played at the terminal. play.c runs it, turn.c asks a person what to do, and
 * narrate.c prints what has happened. */
#pragma once

#include "cli/prompt.h"
#include "referee/computer.h"
#include "referee/referee.h"
#include "ugi/bot.h"

enum { MOVES_KEPT_IN_VIEW = 2 };

typedef struct {
    Store *store;
    Match match;
    Computer computer;
    Bot bot; /* It has the second seat, if its command is set. */
    Prompt prompt;
    Turn told;              /* Moves before this moment have been narrated. */
    unsigned moves_in_view; /* How many of them have been told since the last prompt. */
} Session;

typedef struct {
    enum { CHOICE_MOVE, CHOICE_RESIGN, CHOICE_QUIT } kind;
    Move move;
} Choice;

/* Shows the board to the person to move, and answers them until they choose. */
bool ask_choice(Session *session, Choice *choice, Error *error);

/* Who plays, and for a new match the few lines that a newcomer needs. */
bool narrate_opening(Session *session, bool resumed, Error *error);

/* Tells the moves made since `told`, up to the end of that game, and its result if it has ended. */
bool narrate_game(Session *session, Error *error);

/* The score of the match, or how to come back to it. */
bool narrate_closing(const Session *session, Error *error);

/* The board and the moves, as tall as the window allows with the latest two stories in view. */
bool show_turn(const Session *session, const Table *table, Error *error);

static inline bool has_person(const Match *match) {
    return match->levels[0] == HUMAN || match->levels[1] == HUMAN;
}

enum { BOT_SEAT = 1 };

static inline bool bot_to_move(const Session *session) {
    return session->bot.command && match_seat_to_move(&session->match) == BOT_SEAT;
}

static inline bool person_to_move(const Session *session) {
    return referee_computer_to_move(&session->match) == HUMAN && !bot_to_move(session);
}

/* Reports a refusal that the session outlives. */
void complain(const Error *error);
