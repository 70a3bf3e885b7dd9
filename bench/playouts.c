/* Plays N random games: list the moves, choose one, play it. Prints the number of moves made. */
#include "game/deal.h"
#include "game/play.h"
#include "support/random.h"

#include <stdio.h>
#include <stdlib.h>

enum { DEALS = 64 };

HOT_INLINE bool play_at_random(const Rules *rules, Position *position, Random *random,
                               unsigned mover) {
    MoveSet moves = legal_moves_for(rules, position, mover);
    play_move_for(rules, position, moves_nth(moves, random_below(random, moves_count(moves))),
                  mover);
    return !position_is_over(position);
}

FOR_EACH_CPU static unsigned playout(const Rules *rules, Position position, uint64_t seed) {
    Random random = {seed};
    while (play_at_random(rules, &position, &random, 0) &&
           play_at_random(rules, &position, &random, 1)) {
    }
    return position.ply;
}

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
        moves += playout(&rules, starts[game % DEALS], game);
    }
    printf("%lu\n", moves);
    return 0;
}
