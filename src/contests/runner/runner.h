/* Plays the games that a schedule asks for, several at a time, and stores each as it ends. */
#pragma once

#include "bots/played_game.h"
#include "runner/schedule.h"
#include "sandbox/bot_process.h"

typedef struct {
    Schedule *schedule;
    unsigned jobs;
    /* If so, it never runs out of work: it asks the schedule again ten times a second. */
    bool waits_for_work;

    /* Sets up a bot for that version, without starting it. Several threads may call it at once. */
    void (*set_up_bot)(void *context, unsigned version, BotProcess *bot);
    /* Called by one thread at a time. */
    bool (*store_game)(void *context, const PlayedGame *game, Error *error);
    void *context;
} GameRunner;

/* Returns once the schedule needs no more games. A bot's fault is a forfeit, and no failure. After
 * a failure or Ctrl-C, the games in play are dropped and those that were stored remain. */
bool run_games(const GameRunner *runner, Error *error);
