/* Plays N random games: list the moves, choose one, play it. Prints the number of moves made. */
#include "game/deal.h"
#include "game/playout.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEALS = 64 };

int main(int argc, char **argv) {
    static Rules rules;
    static Position starts[DEALS];
    rules_standard(&rules);
    for (uint32_t deal = 0; deal < DEALS; deal++) {
        starts[deal] = deal_position(&rules, deal);
    }
    unsigned long games = argc > 1 ? strtoul(argv[1], NULL, 10) : 1;
    unsigned long moves = 0;
    for (unsigned long game = 0; game < games; game++) {
        moves += play_out_at_random(&rules, &starts[game % DEALS], game).ply;
    }
    printf("%lu\n", moves);
    return 0;
}
