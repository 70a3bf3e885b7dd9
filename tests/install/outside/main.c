/* Someone else's program. It prints the engine's first move on deal 0. */
#include <stdio.h>
#include <underboss/underboss.h>

/* The library has a private function of this name, which must not clash with ours. */
int evaluate(const char *move);
int evaluate(const char *move) {
    return puts(move) < 0;
}

int main(void) {
    ub_rules *rules = NULL;
    ub_game *game = NULL;
    ub_engine *engine = NULL;
    const char *move = NULL;
    int failed = ub_rules_standard(&rules) || ub_game_deal(&game, rules, 0) ||
                 ub_engine_new(&engine, rules) || ub_engine_choose(engine, game, 5, &move) ||
                 evaluate(move);
    ub_engine_free(engine);
    ub_game_free(game);
    ub_rules_free(rules);
    return failed;
}
