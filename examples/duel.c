/* Deals a game, and plays the first legal move each week against the computer at level 3. */
#include "example.h"

#include <underboss/engine.h>

int main(void) {
    ub_rules *rules = NULL;
    ub_game *game = NULL;
    ub_engine *engine = NULL;
    check(ub_rules_standard(&rules));
    check(ub_game_deal(&game, rules, 7));
    check(ub_engine_new(&engine, rules));

    while (ub_game_winner(game) == UB_NOBODY) {
        const char *move = ub_game_move(game, 0);
        if (ub_game_to_move(game) == UB_SIDE_B) {
            check(ub_engine_choose(engine, game, 3, &move));
        }
        printf("%c plays %s, of %zu moves\n", 'a' + ub_game_to_move(game), move,
               ub_game_move_count(game));
        check(ub_game_play(game, move));
    }
    printf("%c wins; the score is %u to %u\n", 'a' + ub_game_winner(game),
           (unsigned)ub_game_score(game, UB_SIDE_A), (unsigned)ub_game_score(game, UB_SIDE_B));

    ub_engine_free(engine);
    ub_game_free(game);
    ub_rules_free(rules);
    return 0;
}
