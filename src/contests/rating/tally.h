/* The results of a tournament, summed. Its size does not depend on the number of games. */
#pragma once

#include "store/tournament.h"

/* What one bot did against another. */
typedef struct {
    uint32_t wins;
    uint32_t pairs[3]; /* Finished pairs of games in which it won none, one and both. */
} Versus;

typedef struct {
    unsigned bots;
    uint32_t games;
    uint32_t forfeits[MAX_BOTS];
    struct {
        uint32_t number;
        unsigned winner;
    } last_game;
    Versus versus[]; /* See tally_versus. */
} Tally;

/* To free(); null if memory runs out. */
Tally *tally_new(unsigned bots);

/* A GameVisitor for a Tally. The two games of a pair must come one after the other. */
bool tally_game(void *context, const TournamentGame *game, Error *error);

static inline const Versus *tally_versus(const Tally *tally, unsigned bot, unsigned other) {
    return &tally->versus[bot * tally->bots + other];
}

static inline uint32_t tally_games_between(const Tally *tally, unsigned bot, unsigned other) {
    return tally_versus(tally, bot, other)->wins + tally_versus(tally, other, bot)->wins;
}

uint32_t tally_wins(const Tally *tally, unsigned bot);
uint32_t tally_losses(const Tally *tally, unsigned bot);
