/* A match being played at the terminal. */
#pragma once

#include "computer/computer.h"
#include "referee/referee.h"
#include "terminal/prompt.h"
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
