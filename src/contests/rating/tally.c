#include "rating/tally.h"

#include <stdlib.h>

Tally *tally_new(unsigned entrants) {
    Tally *tally = calloc(1, sizeof *tally + (size_t)entrants * entrants * sizeof(Versus));
    if (tally) {
        tally->entrants = entrants;
    }
    return tally;
}

void tally_add(Tally *tally, const PlayedGame *game) {
    unsigned winner = game->entrants[game->winner];
    unsigned loser = game->entrants[game->winner ^ 1];
    Versus *won = &tally->versus[winner * tally->entrants + loser];
    Versus *lost = &tally->versus[loser * tally->entrants + winner];
    won->wins++;
    tally->games++;
    tally->forfeits[loser] += game->forfeit_kind != NO_FAULT;
    if (game->number % 2 == 0 && tally->last_game.number == game->number - 1) {
        unsigned wins = tally->last_game.winner == winner ? 2 : 1;
        won->pairs[wins]++;
        lost->pairs[2 - wins]++;
    }
    tally->last_game.number = game->number;
    tally->last_game.winner = winner;
}

static bool add_visited(void *tally, const PlayedGame *game, Error *error) {
    (void)error;
    tally_add(tally, game);
    return true;
}

bool tally_add_file(Tally *tally, Database *file, const Tournament *tournament, uint32_t last,
                    Error *error) {
    GameQuery query = {.last = last, .without_strings = true};
    return last == 0 || tournament_games(file, tournament, query, add_visited, tally, error);
}

Tally *tally_of_file(Database *file, const Tournament *tournament, uint32_t last, Error *error) {
    Tally *tally = tally_new(tournament->entrant_count);
    if (!tally) {
        error_set(error, ERROR_SYSTEM, "out of memory");
    } else if (!tally_add_file(tally, file, tournament, last, error)) {
        free(tally);
        tally = NULL;
    }
    return tally;
}

uint32_t tally_wins(const Tally *tally, unsigned entrant) {
    uint32_t wins = 0;
    for (unsigned other = 0; other < tally->entrants; other++) {
        wins += tally_versus(tally, entrant, other)->wins;
    }
    return wins;
}

uint32_t tally_losses(const Tally *tally, unsigned entrant) {
    uint32_t losses = 0;
    for (unsigned other = 0; other < tally->entrants; other++) {
        losses += tally_versus(tally, other, entrant)->wins;
    }
    return losses;
}
