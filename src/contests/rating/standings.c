#include "rating/standings.h"

#include "rating/ratings.h"

#include <math.h>
#include <stdlib.h>

static int by_rank(const void *left_row, const void *right_row) {
    const Standing *left = left_row;
    const Standing *right = right_row;
    if (left->elo != right->elo) {
        return right->elo - left->elo;
    }
    return left->wins != right->wins ? (left->wins < right->wins ? 1 : -1)
                                     : (int)left->entrant - (int)right->entrant;
}

/* Equal ratings can differ in their last bits. Rounding those bits away first keeps two that lie at
 * exactly one half from rounding apart. */
static int whole_elo(double elo) {
    return (int)lround(round(elo * 1000) / 1000);
}

bool standings_rank(Standings *standings, const Tally *tally, const Lineup *lineup, Error *error) {
    Rating ratings[MAX_BOTS];
    if (!succeeded(fit_ratings(tally, lineup->entrants, lineup->count, ratings), error)) {
        return false;
    }
    standings->count = lineup->count;
    for (unsigned i = 0; i < lineup->count; i++) {
        unsigned entrant = lineup->entrants[i];
        standings->rows[i] = (Standing){.entrant = entrant,
                                        .wins = tally_wins(tally, entrant),
                                        .losses = tally_losses(tally, entrant),
                                        .forfeits = tally->forfeits[entrant],
                                        .elo = whole_elo(ratings[i].elo),
                                        .elo_low = (int)floor(ratings[i].elo - ratings[i].margin),
                                        .elo_high = (int)ceil(ratings[i].elo + ratings[i].margin)};
    }
    qsort(standings->rows, standings->count, sizeof *standings->rows, by_rank);
    for (unsigned i = 0; i < standings->count; i++) {
        Standing *row = &standings->rows[i];
        bool is_tied = i > 0 && row->elo == row[-1].elo && row->wins == row[-1].wins;
        row->rank = is_tied ? row[-1].rank : i + 1;
    }
    return true;
}

const Standing *standing_of(const Standings *standings, unsigned entrant) {
    for (unsigned i = 0; i < standings->count; i++) {
        if (standings->rows[i].entrant == entrant) {
            return &standings->rows[i];
        }
    }
    return NULL;
}
