#include "coach/solving.h"
#include "game/legal.h"
#include "game/outcome.h"
#include "helpers/headlines.h"
#include "helpers/oracle.h"
#include "helpers/positions.h"
#include "helpers/test.h"

enum { SEEDS = 60 };

static Puzzle puzzle_of(uint32_t seed) {
    Puzzle puzzle;
    assert_accepts(puzzle_make, standard_rules(), seed, &puzzle);
    return puzzle;
}

static bool is_reached(const Goal *goal, const Position *position) {
    return goal->kind == GOAL_WIN ? oracle_wins(standard_rules(), position, goal->player)
                                  : oracle_wipes_out(standard_rules(), position, goal->player,
                                                     goal->mob, goal->week, false);
}

TEST(the_solutions_are_all_the_moves_that_force_the_goal_and_none_is_the_greediest) {
    unsigned short_ones = 0;
    unsigned gang_ones = 0;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Puzzle puzzle = puzzle_of(seed);
        const Position *start = &puzzle.record.start;
        uint32_t most_points[2] = {0}; /* Of the other moves, and of the solutions. */
        for (MoveSet moves = legal_moves(standard_rules(), start); moves;) {
            Move move = moves_take(&moves);
            Outcome outcome = move_outcome(standard_rules(), start, move);
            bool solves = is_reached(&puzzle.goal, &outcome.after);
            uint32_t points = outcome.points[outcome.mover];
            assert_int_equal(solves, moves_have(puzzle.solutions, move));
            most_points[solves] = points > most_points[solves] ? points : most_points[solves];
        }
        assert_in_range(moves_count(puzzle.solutions), 1, 2);
        assert_true(most_points[true] < most_points[false]);
        assert_true(puzzle.goal.kind != GOAL_WIN || (start->ply >= 30 && start->ply < 38));
        short_ones += start->ply >= 34;
        gang_ones += puzzle.goal.kind == GOAL_WIPE_OUT;
    }
    assert_in_range(short_ones, SEEDS / 4, SEEDS * 3 / 4);
    assert_in_range(gang_ones, 1, SEEDS / 2);
}

TEST(right_moves_end_at_the_goal_and_wrong_ones_change_nothing) {
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        Puzzle puzzle = puzzle_of(seed);
        MoveSet wrong = legal_moves(standard_rules(), &puzzle.record.start) & ~puzzle.solutions;
        Text words = {0};
        Explanation explanation;
        assert_false(puzzle_try(&puzzle, moves_take(&wrong), &explanation, &words));
        assert_contains(text_string(&words),
                        puzzle.goal.kind == GOAL_WIN ? "your rival answers" : "you cannot force");
        assert_int_equal(puzzle.record.move_count, 0);
        assert_in_range(count_words(explanation.headline.text), 5, MOST_HEADLINE_WORDS);
        while (!puzzle.solved) {
            assert_true(puzzle_try(&puzzle, puzzle_next_move(&puzzle), &explanation, &words));
        }
        Table table;
        assert_ok(record_table(&puzzle.record, 0, &table));
        assert_solution_is_true(&table, &explanation);
        table_free(&table);
        assert_int_equal(explanation.lines[0].shown[explanation.lines[0].shown_count - 1],
                         puzzle.record.move_count - 1);
        assert_in_range(count_words(explanation.headline.text), 10, MOST_HEADLINE_WORDS);
        Position end = record_position(&puzzle.record, puzzle.record.move_count);
        assert_true(puzzle.goal.kind == GOAL_WIN ? puzzle.record.winner == (int)puzzle.goal.player
                                                 : end.mobs[puzzle.goal.mob].size == 0);
        text_free(&words);
    }
}

TEST(a_seed_gives_the_same_puzzle_everywhere) {
    Puzzle puzzle = puzzle_of(1);
    assert_writes("UCSAA/SSSS/-/US/CSC 128000/159000/0/25000/29000 3a/3b/4b/5d/6e/6a/6b/4a/3b/3b "
                  "7,500,18,ks/4,600,25,b 36 attack:c",
                  write_position, standard_rules(), &puzzle.record.start);
    assert_int_equal(puzzle.solutions, move_bit(move_of("attack:d")));
    Text words = {0};
    Explanation explanation;
    assert_false(puzzle_try(&puzzle, MOVE_REST, &explanation, &words));
    assert_string_equal(
        explanation.headline.text,
        "Your rival's answer is to attack the Night Owls, and at best you lose by 6 points.");
    assert_contains(text_string(&words), "', and at best you lose by 6 points.");
    text_free(&words);
}

TEST(a_late_wipe_out_is_late_by_as_many_weeks_as_is_said) {
    Puzzle puzzle = puzzle_of(2);
    const Goal *goal = &puzzle.goal;
    Text words = {0};
    Explanation explanation;
    assert_false(puzzle_try(&puzzle, MOVE_REST, &explanation, &words));
    assert_contains(explanation.headline.text, ", and you are 2 weeks too late.");
    Position answered =
        after_move(standard_rules(), after_move(standard_rules(), puzzle.record.start, MOVE_REST),
                   explanation.lines[0].moves[1]);
    for (unsigned late = 1; late <= 2; late++) {
        assert_int_equal(oracle_wipes_out(standard_rules(), &answered, goal->player, goal->mob,
                                          goal->week + late, false),
                         late == 2);
    }
    text_free(&words);
}
