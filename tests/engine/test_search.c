#include "engine/candidates.h"
#include "game/play.h"
#include "helpers/engines.h"
#include "helpers/positions.h"
#include "helpers/test.h"

static SearchResult find(Position position, Limits limits) {
    return search_position(shared_search(), standard_network(), &position, &limits);
}

static int minimax(const Position *position, unsigned depth, bool every_move) {
    if (depth == 0 || position_is_over(position)) {
        return evaluate(standard_network(), position);
    }
    int best = -2 * SCORE_WON;
    MoveSet moves = legal_moves(standard_rules(), position);
    for (moves = every_move ? moves : sensible_moves(position, moves); moves;) {
        Position next = *position;
        play_move(standard_rules(), &next, moves_take(&moves));
        int score = -minimax(&next, depth - 1, every_move);
        best = score > best ? score : best;
    }
    return best;
}

TEST(without_pruning_it_agrees_with_minimax) {
    Random random = {1};
    for (unsigned ply = 0; ply < 34; ply++) {
        Position position = position_after(standard_rules(), &random, ply);
        SearchResult found = find(position, (Limits){.depth = 3, .unpruned = PRUNE_ALL});
        assert_int_equal(found.score, minimax(&position, 3, false));
    }
}

TEST(the_last_weeks_are_solved_exactly) {
    Random random = {2};
    for (unsigned i = 0; i < 40; i++) {
        Position position = position_after(standard_rules(), &random, 35 + i % 5);
        SearchResult found = find(position, (Limits){0});
        assert_true(found.solved);
        assert_int_equal(found.score, minimax(&position, MAX_PLIES, true));
    }
}

TEST(the_best_line_is_legal) {
    Random random = {3};
    for (unsigned ply = 0; ply < 40; ply++) {
        Position position = position_after(standard_rules(), &random, ply);
        SearchResult found = find(position, (Limits){.nodes = 3000, .remember = true});
        assert_true(found.line.length > 0);
        for (unsigned i = 0; i < found.line.length; i++) {
            assert_true(moves_have(legal_moves(standard_rules(), &position), found.line.moves[i]));
            play_move(standard_rules(), &position, found.line.moves[i]);
        }
    }
}

TEST(a_wipe_out_is_taken_at_once) {
    SearchResult found = find(POSITION(.crews = "SSA/S/SUA/SCC/CCCS"), (Limits){.nodes = 5000});
    assert_int_equal(found.line.moves[0], move_of("attack:b"));
    assert_true(found.score > SCORE_WON);
}

TEST(earlier_searches_do_not_change_a_later_one) {
    Random random = {4};
    Position position = position_after(standard_rules(), &random, 9);
    SearchResult first = find(position, (Limits){.nodes = 5000});
    find(position, (Limits){.nodes = 20000});
    SearchResult again = find(position, (Limits){.nodes = 5000});
    assert_int_equal(again.nodes, first.nodes);
    assert_int_equal(again.score, first.score);
    assert_memory_equal(again.line.moves, first.line.moves, first.line.length);
}

static bool always(void *context) {
    (void)context;
    return true;
}

TEST(a_search_stopped_at_once_still_has_a_move) {
    SearchResult found = find(POSITION(0), (Limits){.stop = always});
    assert_int_equal(found.depth, 1);
    assert_int_equal(find(POSITION(0), (Limits){.nodes = 1}).line.moves[0], found.line.moves[0]);
}

TEST(the_node_limit_is_kept) {
    assert_in_range(find(POSITION(0), (Limits){.nodes = 10000}).nodes, 10000, 10500);
}

TEST(only_the_given_first_moves_are_searched) {
    Move losing = move_of("attack:e");
    assert_int_equal(
        find(POSITION(0), (Limits){.depth = 3, .only = move_bit(losing)}).line.moves[0], losing);
}

TEST(a_forbidden_move_is_never_planned) {
    SearchResult found =
        find(POSITION(0), (Limits){.depth = 8, .forbidden = {~move_bit(MOVE_REST)}});
    for (unsigned i = 0; i < found.line.length; i += PLAYERS) {
        assert_int_equal(found.line.moves[i], MOVE_REST);
    }
    assert_int_not_equal(found.line.moves[1], MOVE_REST);
}

/* Any change to the search or the weights shows here, and every compiler must give this number. */
TEST(the_node_count_is_pinned) {
    assert_int_equal(find(POSITION(0), (Limits){.depth = 9}).nodes, 1914);
}
