/* A series of games between two bots, as in a tournament of two, and what the author of one of them
 * is told about it. The student's kit plays these. */
#pragma once

#include "bots/bot_game.h"
#include "bots/bot_habits.h"

/* Set the first three fields, and start the rest as zero. Each array is by bot. */
typedef struct {
    const char *names[PLAYERS];
    uint32_t seed;
    unsigned subject; /* The bot whose score and habits are reported. */

    BotGame last;
    uint32_t played;
    uint32_t won; /* By the subject. */
    uint32_t forfeited[PLAYERS];
    Text first_forfeits[PLAYERS];
    GameSample sample;
} Duel;

/* Plays the next game into `duel->last`. It fails only as bot_game_play does. */
bool duel_play(Duel *duel, Bot *const bots[PLAYERS], Error *error);

/* For each bot that forfeited: how often, and the first time with its error output. */
void write_duel_faults(const Duel *duel, Text *text);

/* Two lines: the subject's score with its uncertainty, and whether that shows who is stronger. */
void write_duel_score(const Duel *duel, Text *text);

/* A line for each of the subject's costliest habits. */
void write_duel_habits(const Duel *duel, const Coach *coach, Text *text);

void duel_free(Duel *duel);
