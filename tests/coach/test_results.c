/* Winning or losing outranks points in hints, reviews, retries and habits. */
#include "coach/habits.h"
#include "coach/hint.h"
#include "coach/puzzle.h"
#include "coach/trial.h"
#include "engine/levels.h"
#include "engine/verdict.h"
#include "game/legal.h"
#include "helpers/engines.h"
#include "helpers/oracle.h"
#include "helpers/positions.h"
#include "helpers/reviews.h"
#include "helpers/test.h"

#include <stdlib.h>

/* Only steal:b wins, and it wins on the tie-break. */
static const char tie_break[] = "SSAAAA/CA/SAC/CSU/UASC 101000/59000/28000/0/5000 "
                                "3a/3b/8c/4d/6e/3b/5b/5a/7b/2a 7,400,15,k/8,200,18,sb 34 -";

static Coach coach_of(uint64_t nodes) {
    return (Coach){shared_search(), standard_network(), nodes};
}

static void assert_trial(const Coach *coach, const Record *record, const Review *review,
                         const char *move, TrialResult result, const char *verdict) {
    Text words = {0};
    Trial trial = try_move(coach, record, &review->evaluation, 0, move_of(move), &words);
    assert_contains(text_string(&words), verdict);
    assert_int_equal(trial.result, result);
    text_free(&words);
}

static Move hint_at(const Coach *coach, Position position, Text *reason) {
    Table table = table_of(position);
    Move move = find_hint(coach, &table, reason).lines.better.moves[0];
    table_free(&table);
    return move;
}

TEST(a_retry_that_loses_by_force_is_not_praised) {
    Coach coach = quick_coach();
    Position position = position_under(standard_rules(), tie_break);
    Record lost = game_from(position, "recruit");
    Review review = review_of(&coach, &lost);
    assert_trial(&coach, &lost, &review, "steal:b", TRIED_BEST, "wins by force.");
    assert_trial(&coach, &lost, &review, "rest", TRIED_SAME,
                 "'rest' loses by force, as does 'recruit', which was played.");
    Record won = game_from(position, "steal:b");
    review = review_of(&coach, &won);
    assert_trial(&coach, &won, &review, "rest", TRIED_WORSE,
                 "'rest' loses by force, so it is worse");
}

TEST(a_hint_calls_a_narrow_win_a_win) {
    Coach coach = quick_coach();
    Text reason = {0};
    assert_int_equal(hint_at(&coach, position_under(standard_rules(), tie_break), &reason),
                     move_of("steal:b"));
    assert_contains(text_string(&reason), "expect a narrow win, and after");
    text_free(&reason);
}

TEST(a_missed_win_is_the_first_habit_however_few_points_it_cost) {
    Coach coach = quick_coach();
    Record costly = game_from(POSITION(0), "attack:e");
    Record narrow = game_from(position_under(standard_rules(), tie_break), "rest");
    Habits *habits = calloc(1, sizeof *habits);
    assert_ok(habits_add_game(habits, &coach, &costly, 1, 0, 0));
    assert_ok(habits_add_game(habits, &coach, &narrow, 2, 0, 0));
    habits_sort(habits);
    assert_true(habits->all[0].points < 1 && habits->all[1].points > 5);
    assert_writes("Wealth left to be robbed: 1 mistake, about 1 point lost, 1 forced win missed.",
                  write_habit, &habits->all[0]);
    assert_int_equal(habits->all[1].theme, THEME_LOST_FIGHT);
    free(habits);
}

TEST(missed_wins_are_listed_beyond_the_usual_number) {
    Coach coach = quick_coach();
    Record record = game_from(POSITION(.crews = "S/C/SUA/SCC/CCCS", .ply = "1"),
                              "rest rest rest rest rest rest rest rest rest");
    Review review = review_of(&coach, &record);
    unsigned missed = 0;
    for (unsigned i = 0; i < review.mistake_count; i++) {
        missed += record_mover(&record, review.mistakes[i].index) == 1;
    }
    assert_int_equal(missed, 5);
}

static Record game_between_level_4s(uint32_t deal) {
    Record record = record_new(standard_rules(), deal);
    for (Position position = record.start; !position_is_over(&position);) {
        Move move = search_at_level(shared_search(), standard_network(), &position, whole_level(4),
                                    &(Limits){0})
                        .line.moves[0];
        position = after_move(standard_rules(), position, move);
        record_add(&record, move, &position);
    }
    return record;
}

/* The mover's verdict with best play, found with no limit. test_solver.c checks the solver. */
static int exact_verdict(const Position *position) {
    Solver *solver = search_solver(shared_search());
    Solution solution;
    solver_begin(solver, standard_rules(), &(SolverLimits){0});
    assert_true(
        solve(solver, position, legal_moves(standard_rules(), position), &(Guess){0}, &solution));
    int verdict = final_verdict(&solution.end);
    return position_mover(&solution.end) == position_mover(position) ? verdict : -verdict;
}

static void assert_ending_is_exact(const Record *game) {
    Coach coach = review_coach(shared_search(), standard_network(), NODES_PER_REVIEW);
    assert_int_equal(game->move_count, standard_rules()->tables.last_ply);
    unsigned first = game->move_count - WEEKS_TO_PROVE * PLAYERS;
    Position position = record_position(game, first);
    Record ending = game_from(position, "");
    for (unsigned index = first; index < game->move_count; index++) {
        position = after_move(standard_rules(), position, game->moves[index]);
        record_add(&ending, game->moves[index], &position);
    }
    Evaluation evaluation;
    assert_accepts(evaluate_game, &coach, &ending, (Progress){0}, &evaluation);
    for (unsigned index = 0; index < ending.move_count; index++) {
        position = record_position(&ending, index);
        int verdict = exact_verdict(&position);
        assert_int_equal(result_of(&evaluation.results[index], best_move(&evaluation, index)),
                         verdict > 0 ? WINS : LOSES);
        assert_int_equal((int)evaluation.outlooks[index].lead, verdict - (verdict > 0 ? 1 : -1));
    }
}

TEST(a_review_has_the_exact_result_and_margin_in_the_last_five_weeks) {
    for (uint32_t deal = 0; deal < 20; deal++) {
        Record game = game_between_level_4s(deal);
        assert_ending_is_exact(&game);
    }
}

/* The attack costs a member, but its heat shields the player's own mob for a move. */
TEST(an_attack_that_loses_is_advised_if_it_is_proved_best) {
    Coach coach = quick_coach();
    Position position = position_under(
        standard_rules(), "CSSSA/UC/-/-/CSCC 159000/158000/0/0/56000 "
                          "3a/3b/6b/8a/5e/6b/7b/5a/4b/2b 6,400,33,-/13,500,31,sb 37 attack:b");
    Text reason = {0};
    assert_int_equal(hint_at(&coach, position, &reason), move_of("attack:e"));
    assert_contains(text_string(&reason), "after 'attack the Alley Cats' the heat prevents it.");
    text_free(&reason);
    Record record = game_from(position, "steal:a");
    Review review = review_of(&coach, &record);
    assert_int_equal(best_move(&review.evaluation, 0), move_of("attack:e"));
}

/* A puzzle is a position in which the points mislead, and test_puzzle.c checks its solutions. */
static void check_puzzle(const Puzzle *puzzle) {
    Coach coach = coach_of(30000);
    const Position *start = &puzzle->record.start;
    MoveSet legal = legal_moves(standard_rules(), start);
    MoveSet wrong = legal & ~puzzle->solutions;
    Text words = {0};
    assert_true(moves_have(puzzle->solutions, hint_at(&coach, *start, &words)));
    Record record = game_from(
        *start, move_name(standard_rules(), moves_nth(wrong, puzzle->seed % moves_count(wrong))));
    Review review = review_of(&coach, &record);
    assert_int_equal(review.mistake_count, 1);
    assert_true(moves_have(puzzle->solutions, review.mistakes[0].lines.better.moves[0]));
    while (legal) {
        Move move = moves_take(&legal);
        TrialResult result = try_move(&coach, &record, &review.evaluation, 0, move, &words).result;
        assert_true(moves_have(puzzle->solutions, move) ? result == TRIED_BEST
                                                        : result <= TRIED_SAME);
    }
    text_free(&words);
}

TEST(the_coach_agrees_with_the_puzzles) {
    for (uint32_t seed = 0; seed < 16; seed++) {
        Puzzle puzzle;
        assert_accepts(puzzle_make, standard_rules(), seed, &puzzle);
        if (puzzle.goal.kind == GOAL_WIN) {
            check_puzzle(&puzzle);
        }
    }
}
