/* The solver and its bounds, against plain searches of every move under random rules. */
#include "engine/best_case.h"
#include "engine/solver.h"
#include "engine/verdict.h"
#include "game/bounds.h"
#include "game/play.h"
#include "helpers/engines.h"
#include "helpers/positions.h"
#include "helpers/test.h"

#include <stdlib.h>

/* Half of the numbers stay as they are. The rest become 0, or up to four times as much. */
static uint32_t vary(Random *random, uint32_t standard, uint32_t lowest, uint32_t highest) {
    uint32_t value = random_below(random, 2)        ? standard
                     : random_below(random, 4) == 0 ? 0
                                                    : random_roll(random, 0, 4 * standard);
    return value < lowest ? lowest : value > highest ? highest : value;
}

static const Rules *random_rules(Random *random) {
    static Rules rules;
    rules = *standard_rules();
    for (const RuleNumber *rule = rule_numbers; rule->key; rule++) {
        rule_set(&rules, rule, vary(random, rule->standard, rule->lowest, rule->highest));
    }
    rules.weeks = random_roll(random, 5, 14);
    rules.crew_limit = random_roll(random, 4, 6);
    for (unsigned i = 0; i < rules.dish_count; i++) {
        rules.dishes[i].price = vary(random, rules.dishes[i].price, 0, MAX_MONEY_PRICE);
    }
    for (unsigned i = 0; i < rules.weapon_count; i++) {
        rules.weapons[i].price = vary(random, rules.weapons[i].price, 0, MAX_MONEY_PRICE);
        rules.weapons[i].amount = vary(random, rules.weapons[i].amount, 1, UINT32_MAX);
    }
    /* Now and then a number at its limit, fewer gangs and cities, or cities of great value. */
    const RuleNumber *extreme = &rule_numbers[random_roll(random, 3, 14)];
    if (random_below(random, 4) == 0) {
        rule_set(&rules, extreme, extreme->highest);
    }
    unsigned fewer_gangs = random_below(random, 2) * random_below(random, 4);
    rules.mob_count -= fewer_gangs;
    rules.city_count -= fewer_gangs + random_below(random, 2) * random_below(random, 6);
    if (random_below(random, 6) == 0) {
        rules.deal.free_city_value = (Range){60, 70, 5};
    }
    rules.tables = (RuleTables){0};
    rules_prepare(&rules);
    Error error;
    return rules_check_bounds(&rules, &error) ? &rules : random_rules(random);
}

static Position position_near_end(const Rules *rules, Random *random, unsigned plies_left) {
    return position_after(rules, random, rules->tables.last_ply - plies_left);
}

static int minimax(const Rules *rules, const Position *position, const MoveSet forbidden[PLAYERS]) {
    if (position_is_over(position)) {
        return final_verdict(position);
    }
    int best = -WIPE_OUT_VERDICT;
    for (MoveSet moves = legal_moves(rules, position) & ~forbidden[position_mover(position)];
         moves;) {
        Position next = *position;
        play_move(rules, &next, moves_take(&moves));
        int verdict = -minimax(rules, &next, forbidden);
        best = verdict > best ? verdict : best;
    }
    return best;
}

/* The mover's verdict at the end of the solver's line, which must be legal and complete. */
static int solved_verdict(Solver *solver, const Rules *rules, Position position, MoveSet moves,
                          int guess) {
    Solution solution;
    assert_true(solve(solver, &position, moves, &(Guess){.lead = guess}, &solution));
    assert_true(moves_have(moves, solution.line.moves[0]));
    for (unsigned i = 0; i < solution.line.length; i++) {
        play_move(rules, &position, solution.line.moves[i]);
    }
    assert_true(position_is_over(&position));
    assert_memory_equal(&position, &solution.end, sizeof position);
    return solution.line.length % PLAYERS ? -final_verdict(&position) : final_verdict(&position);
}

TEST(every_move_gets_the_verdict_of_minimax) {
    Random random = {1};
    Solver *solver = solver_new(10);
    for (unsigned trial = 0; trial < 1500; trial++) {
        const Rules *rules = random_rules(&random);
        Position position =
            position_near_end(rules, &random, trial % 50 ? 1 + trial % 4 : 5 + trial / 50 % 2);
        SolverLimits limits = {0};
        limits.forbidden[trial % PLAYERS] =
            trial % 7 ? 0 : moves_of_kind(random_below(&random, REST));
        MoveSet legal = legal_moves(rules, &position);
        MoveSet wins = 0;
        int best = -WIPE_OUT_VERDICT;
        solver_begin(solver, rules, &limits);
        assert_true(find_winning_moves(solver, &position, legal, &wins));
        for (MoveSet moves = legal; moves;) {
            Move move = moves_take(&moves);
            Position next = position;
            play_move(rules, &next, move);
            int verdict = -minimax(rules, &next, limits.forbidden);
            assert_int_equal(solved_verdict(solver, rules, position, move_bit(move), 0), verdict);
            assert_int_equal(moves_have(wins, move), verdict > 0);
            best = verdict > best ? verdict : best;
        }
        int guess = (int)random_below(&random, 200) - 100;
        assert_int_equal(solved_verdict(solver, rules, position, legal, guess), best);
    }
    free(solver);
}

/* With a rival who only rests, minimax can look twice as far. The solver must agree there too. */
static int best_against_rest(const Rules *rules, const Position *position, unsigned player) {
    SolverLimits limits = {0};
    limits.forbidden[player ^ 1] = ~move_bit(MOVE_REST);
    int verdict = minimax(rules, position, limits.forbidden);
    MoveSet moves = legal_moves(rules, position) & ~limits.forbidden[position_mover(position)];
    Solver *solver = search_solver(shared_search());
    solver_begin(solver, rules, &limits);
    assert_int_equal(solved_verdict(solver, rules, *position, moves, 0), verdict);
    return player == position_mover(position) ? verdict : -verdict;
}

TEST(the_best_case_is_never_beaten_and_is_often_reached) {
    enum { TRIALS = 3000 };
    Random random = {2};
    unsigned reached = 0;
    for (unsigned trial = 0; trial < TRIALS; trial++) {
        const Rules *rules = random_rules(&random);
        Position position = position_near_end(rules, &random, trial % 10 ? 1 + trial % 6 : 8);
        unsigned player = random_below(&random, PLAYERS);
        int truth = best_against_rest(rules, &position, player);
        assert_true(best_case(rules, &position, player) >= truth);
        assert_true(verdict_at_rest(rules, &position, player) <= truth);
        reached += best_case(rules, &position, player) == truth;
    }
    assert_true(reached > TRIALS / 3);
}

TEST(a_limit_stops_it) {
    Random random = {3};
    Position position = position_near_end(standard_rules(), &random, 20);
    Solver *solver = solver_new(10);
    Solution solution;
    solver_begin(solver, standard_rules(), &(SolverLimits){.positions = 500});
    assert_false(
        solve(solver, &position, legal_moves(standard_rules(), &position), &(Guess){0}, &solution));
    assert_in_range(solver_spent(solver), 500, 520);
    free(solver);
}

TEST(a_win_that_was_proved_outlasts_a_stop) {
    Position position = position_under(
        standard_rules(), "UU/SA/C/CA/UA 0/20000/52026/22698/30000 "
                          "20a/1e/80d/72a/5e/97b/70c/30-/76b/16a 0,300,4,-/9,0,1,- 31 -");
    SearchResult whole =
        search_position(shared_search(), standard_network(), &position, &(Limits){0});
    SearchResult cut = search_position(shared_search(), standard_network(), &position,
                                       &(Limits){.nodes = whole.nodes - 1});
    assert_true(whole.solved && !cut.solved);
    assert_int_equal(cut.line.moves[0], whole.line.moves[0]);
}
