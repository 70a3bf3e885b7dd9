/* A bot's costliest habits, from a sample of its games. */
#pragma once

#include "bots/played_game.h"
#include "coach/habits.h"

enum { STUDIED_GAMES = 12, HABITS_SHOWN = 3 };

/* The games to study, chosen at random. Lost games come before won ones. Zero-initialise it. */
typedef struct {
    struct {
        uint64_t sort_key; /* The games with the lowest of these random numbers are kept. */
        uint32_t number;
        unsigned mob;
        Record record;
    } games[STUDIED_GAMES];
    unsigned count;
} GameSample;

/* Keeps the game if it is among those chosen so far. `mob` is the one that the bot played. The
 * rules must outlive the sample.
 */
void sample_consider(GameSample *sample, const Rules *rules, const PlayedGame *game, unsigned mob);

/* The habits, costliest first. The caller frees them. Null if memory runs out. */
Habits *study_sample(const GameSample *sample, const Coach *coach);
