/* Plays the games that a schedule asks for, several at a time, and stores each as it ends. */
#pragma once

#include "runner/schedule.h"
#include "sandbox/bot_process.h"

typedef struct {
    Database *file;
    Schedule *schedule;
    unsigned jobs;

    /* Sets up a bot for that version, without starting it. Several threads may call it at once. */
    void (*set_up_bot)(void *context, unsigned version, BotProcess *bot);
    /* Called after each game is stored, by one thread at a time. */
    void (*game_stored)(void *context);
    void *context;
} GameRunner;

/* Returns once the schedule needs no more games. A bot's fault is a forfeit, and no failure. After
 * a failure or Ctrl-C, the games in play are dropped and those that were stored remain. */
bool run_games(const GameRunner *runner, Error *error);
