/* Results for a Tally, without games being played. */
#pragma once

#include "rating/tally.h"

/* Adds a pair of games, of which `first` won `wins` against `second`. */
static inline void tally_pair(Tally *tally, unsigned first, unsigned second, unsigned wins) {
    for (unsigned game = 0; game < 2; game++) {
        PlayedGame record = {
            .number = tally->games + 1, .entrants = {first, second}, .winner = game >= wins};
        tally_add(tally, &record);
    }
}
