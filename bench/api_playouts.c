/* The games of playouts.c, through the shared library as a user's program calls it. */
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>
#include <underboss/move.h>

enum { DEALS = 64 };

static size_t playout(const ub_game *start, uint64_t seed) {
    Random random = {seed};
    ub_game *game = NULL;
    ub_move moves[UB_MOVE_LIMIT];
    ub_game_clone(start, &game);
    for (size_t count = 0; (count = ub_game_legal_moves(game, moves)) > 0;) {
        ub_game_apply(game, moves[random_below(&random, (uint32_t)count)]);
    }
    size_t played = ub_game_history(game, NULL);
    ub_game_free(game);
    return played;
}

int main(int argc, char **argv) {
    ub_rules *rules = NULL;
    ub_game *starts[DEALS] = {0};
    ub_rules_standard(&rules);
    for (uint32_t deal = 0; deal < DEALS; deal++) {
        ub_game_deal(&starts[deal], rules, deal);
    }
    unsigned long games = argc > 1 ? strtoul(argv[1], NULL, 10) : 1;
    unsigned long moves = 0;
    for (unsigned long game = 0; game < games; game++) {
        moves += playout(starts[game % DEALS], game);
    }
    printf("%lu\n", moves);
    return 0;
}
