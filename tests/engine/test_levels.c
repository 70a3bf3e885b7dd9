#include "engine/levels.h"
#include "game/deal.h"
#include "game/play.h"
#include "helpers/engines.h"
#include "helpers/positions.h"
#include "helpers/test.h"

static Move choice(const Position *position, unsigned level) {
    return search_at_level(shared_search(), standard_network(), position, level, NULL)
        .line.moves[0];
}

static unsigned wins_of(unsigned level, unsigned other, unsigned games) {
    unsigned wins = 0;
    for (unsigned game = 0; game < games; game++) {
        Position position = deal_position(standard_rules(), game / 2);
        while (!position_is_over(&position)) {
            bool ours = position_mover(&position) == game % 2;
            play_move(standard_rules(), &position, choice(&position, ours ? level : other));
        }
        wins += position_winner(&position) == (int)(game % 2);
    }
    return wins;
}

TEST(each_quick_level_beats_the_one_below) {
    for (unsigned level = 2; level < TOP_LEVEL; level++) {
        assert_in_range(wins_of(level, level - 1, 40), 26, 40);
    }
}

TEST(a_low_level_repeats_itself_and_never_attacks_to_lose) {
    Random random = {1};
    for (unsigned i = 0; i < 400; i++) {
        Position position = position_after(standard_rules(), &random, i % 40);
        MoveSet legal = legal_moves(standard_rules(), &position);
        unsigned level = LOWEST_LEVEL + i % 4;
        Move move = choice(&position, level);
        assert_true(moves_have(legal & ~losing_attacks(&position, legal), move));
        assert_int_equal(choice(&position, level), move);
    }
}

TEST(bounds_tighten_a_level_but_never_loosen_it) {
    Position position = POSITION(0);
    Limits deep = {.depth = 9};
    Limits shallow = {.depth = 2};
    assert_int_equal(
        search_at_level(shared_search(), standard_network(), &position, 1, &deep).depth, 1);
    assert_int_equal(
        search_at_level(shared_search(), standard_network(), &position, 6, &shallow).depth, 2);
}
