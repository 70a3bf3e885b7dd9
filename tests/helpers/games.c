#include "helpers/games.h"

#include "helpers/test.h"

ub_game *dealt(uint32_t deal) {
    ub_rules *rules = NULL;
    ub_game *game = NULL;
    assert_ok(ub_rules_standard(&rules));
    assert_ok(ub_game_deal(&game, rules, deal));
    ub_rules_free(rules);
    return game;
}
