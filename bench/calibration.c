/* calibration GAMES NODES plays the engine against itself, and sorts the chances that it stated for
 * the side ahead into tenths. For each it prints the count, the mean stated, and the share won. */
#include "coach/review.h"
#include "game/deal.h"
#include "game/play.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    unsigned count;
    unsigned won;
    double stated;
} Bin;

enum { BINS = 6, FIRST_DEAL = 700000 }; /* Centred on 50%, 60%, ... 100%. */

static void record_game(Search *search, const Network *network, uint32_t deal, uint64_t nodes,
                        Bin bins[BINS]) {
    float chances[MAX_PLIES] = {0};
    Position position = deal_position(&network->rules, deal);
    while (!position_is_over(&position)) {
        Finding finding = search_position(search, network, &position, &(Limits){.nodes = nodes});
        chances[position.ply] = winning_chance(finding.score);
        play_move(&network->rules, &position, finding.line.moves[0]);
    }
    for (unsigned ply = 0; ply < position.ply; ply++) {
        bool ahead = chances[ply] >= 0.5F;
        double stated = ahead ? chances[ply] : 1 - chances[ply];
        Bin *bin = &bins[(int)(stated * 10 - 4.5)];
        bin->count++;
        bin->stated += stated;
        bin->won += (position_winner(&position) == (int)(ply % PLAYERS)) == ahead;
    }
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("Usage: calibration GAMES NODES\n", stderr);
        return 2;
    }
    Network *network = network_standard();
    Search *search = search_new();
    Bin bins[BINS] = {0};
    for (uint32_t game = 0; network && search && game < strtoul(argv[1], NULL, 10); game++) {
        record_game(search, network, FIRST_DEAL + game, strtoul(argv[2], NULL, 10), bins);
    }
    for (const Bin *bin = bins; bin < bins + BINS; bin++) {
        if (bin->count > 0) {
            printf("%u %.3f %.3f\n", bin->count, bin->stated / bin->count,
                   (double)bin->won / bin->count);
        }
    }
    free(network);
    free(search);
    return 0;
}
