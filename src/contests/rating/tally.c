#include "rating/tally.h"

#include <stdlib.h>

Tally *tally_new(unsigned bots) {
    Tally *tally = calloc(1, sizeof *tally + (size_t)bots * bots * sizeof(Versus));
    if (tally) {
        tally->bots = bots;
    }
    return tally;
}

bool tally_game(void *context, const TournamentGame *game, Error *error) {
    (void)error;
    Tally *tally = context;
    unsigned winner = game->bots[game->winner];
    unsigned loser = game->bots[game->winner ^ 1];
    Versus *won = &tally->versus[winner * tally->bots + loser];
    Versus *lost = &tally->versus[loser * tally->bots + winner];
    won->wins++;
    tally->games++;
    tally->forfeits[loser] += game->forfeit != NULL;
    if (game->number % 2 == 0 && tally->last_game.number == game->number - 1) {
        unsigned wins = tally->last_game.winner == winner ? 2 : 1;
        won->pairs[wins]++;
        lost->pairs[2 - wins]++;
    }
    tally->last_game.number = game->number;
    tally->last_game.winner = winner;
    return true;
}

uint32_t tally_wins(const Tally *tally, unsigned bot) {
    uint32_t wins = 0;
    for (unsigned other = 0; other < tally->bots; other++) {
        wins += tally_versus(tally, bot, other)->wins;
    }
    return wins;
}

uint32_t tally_losses(const Tally *tally, unsigned bot) {
    uint32_t losses = 0;
    for (unsigned other = 0; other < tally->bots; other++) {
        losses += tally_versus(tally, other, bot)->wins;
    }
    return losses;
}
