/* The games of playouts.c, through the shared library as a user's program calls it. */
#include "game/move.h"
#include "support/random.h"
#include "support/speed.h"

#include <stdio.h>
#include <stdlib.h>
#include <underboss/move.h>

enum { DEALS = 64 };

/* Like playouts.c, it takes the moves as a set of bits. */
FOR_EACH_CPU static size_t playout(const ub_game *start, uint64_t seed) {
    Random random = {seed};
    ub_game *game = NULL;
    ub_game_clone(start, &game);
    for (MoveSet moves = 0; (moves = ub_game_legal_set(game)) != 0;) {
        ub_game_apply(game, (ub_move)moves_nth(moves, random_below(&random, moves_count(moves))));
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
