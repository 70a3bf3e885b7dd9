/* The wins between every two entrants. Its size does not depend on the number of games. */
#pragma once

#include "store/tournament_games.h"

/* What one entrant did against another. */
typedef struct {
    uint32_t wins;
    uint32_t pairs[3]; /* Finished pairs of games in which it won none, one and both. */
} Versus;

typedef struct {
    unsigned entrants;
    uint32_t games;
    uint32_t forfeits[MAX_BOTS];
    struct {
        uint32_t number;
        unsigned winner;
    } last_game;     /* To see when the next game completes a pair. */
    Versus versus[]; /* See tally_versus. */
} Tally;

/* The caller frees it. Null if memory runs out. */
Tally *tally_new(unsigned entrants);

/* The two games of a pair must be added one after the other. */
void tally_add(Tally *tally, const PlayedGame *game);

/* Adds the file's games between active versions, up to the game numbered `last`. */
bool tally_add_file(Tally *tally, Database *file, const Tournament *tournament, uint32_t last,
                    Error *error);

/* A new tally with what tally_add_file adds. The caller frees it. Null on failure. */
Tally *tally_of_file(Database *file, const Tournament *tournament, uint32_t last, Error *error);

static inline const Versus *tally_versus(const Tally *tally, unsigned entrant, unsigned other) {
    return &tally->versus[entrant * tally->entrants + other];
}

static inline uint32_t tally_games_between(const Tally *tally, unsigned entrant, unsigned other) {
    return tally_versus(tally, entrant, other)->wins + tally_versus(tally, other, entrant)->wins;
}

uint32_t tally_wins(const Tally *tally, unsigned entrant);
uint32_t tally_losses(const Tally *tally, unsigned entrant);
