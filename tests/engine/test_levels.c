#include "engine/levels.h"
#include "game/deal.h"
#include "game/play.h"
#include "helpers/engines.h"
#include "helpers/positions.h"
#include "helpers/test.h"

static Move choice(const Position *position, unsigned level) {
    return search_at_level(shared_search(), standard_network(), position, whole_level(level), NULL)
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
        search_at_level(shared_search(), standard_network(), &position, whole_level(1), &deep)
            .depth,
        1);
    assert_int_equal(
        search_at_level(shared_search(), standard_network(), &position, whole_level(6), &shallow)
            .depth,
        2);
}

TEST(a_level_between_two_plays_between_them) {
    Random random = {3};
    unsigned as_upper = 0;
    unsigned differing = 0;
    for (unsigned i = 0; i < 600; i++) {
        Position position = position_after(standard_rules(), &random, i % 30);
        Move move =
            search_at_level(shared_search(), standard_network(), &position, (Level){27}, NULL)
                .line.moves[0];
        Move lower = choice(&position, 2);
        Move upper = choice(&position, 3);
        assert_true(move == lower || move == upper);
        differing += lower != upper;
        as_upper += lower != upper && move == upper;
    }
    assert_in_range(100 * as_upper / differing, 60, 80);
}

TEST(every_level_fights_on_when_it_is_far_behind) {
    Position cities = POSITION(.wealth = "90000/56000/39000/45000/44000",
                               .players = "8,100,3,-/6,200,45,-", .ply = "38");
    Position gang =
        POSITION(.crews = "UUS/SSA/SUA/SCC/U", .cities = "3a/3b/9c/9d/9e/7b/4b/6b/6b/6b",
                 .players = "8,100,3,-/6,200,45,-", .ply = "38");
    for (unsigned level = LOWEST_LEVEL; level < TOP_LEVEL; level++) {
        assert_int_equal(move_kind(choice(&cities, level)), CONQUER);
        assert_int_equal(choice(&gang, level), move_of("attack:e"));
    }
}

TEST(the_lowest_level_is_not_idle) {
    unsigned rests = 0;
    for (uint32_t deal = 0; deal < 20; deal++) {
        for (Position position = deal_position(standard_rules(), deal);
             !position_is_over(&position);) {
            Move move = choice(&position, LOWEST_LEVEL);
            rests += move == MOVE_REST;
            play_move(standard_rules(), &position, move);
        }
    }
    assert_in_range(rests, 0, 40);
}
