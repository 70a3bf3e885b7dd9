#include "coach/results.h"

#include "coach/proof.h"
#include "game/legal.h"

/* The moves after which a goal is proved. There are none unless every move was decided: otherwise a
 * move would look better than another just because its proof was longer. */
static MoveSet prove_each_move(const Coach *coach, Prover *prover, const Position *position,
                               const Goal *goal) {
    prover_allow(prover, coach->nodes * PROOF_ALLOWANCE);
    MoveSet proved = 0;
    for (MoveSet moves = legal_moves(&coach->network->rules, position); moves;) {
        Move move = moves_take(&moves);
        Proof proof = prove_after(prover, position, move, goal);
        if (proof == UNDECIDED) {
            return 0;
        }
        proved |= proof == PROVED ? move_bit(move) : 0;
    }
    return proved;
}

/* The moves after which `player` can force the wipe-out of the other. */
static MoveSet prove_wipe_outs(const Coach *coach, Prover *prover, const Position *position,
                               unsigned player) {
    unsigned last_week = coach->network->rules.weeks;
    unsigned week = position_week(position) + WEEKS_TO_PROVE - 1;
    Goal goal = {.kind = GOAL_WIPE_OUT,
                 .player = player,
                 .mob = player ^ 1,
                 .week = week < last_week ? week : last_week};
    return prove_each_move(coach, prover, position, &goal);
}

bool prove_wins(const Coach *coach, const Position *position, MoveSet moves, MoveSet *wins) {
    const Rules *rules = &coach->network->rules;
    if (!is_ending(rules, position)) {
        return false;
    }
    Solver *solver = search_solver(coach->search);
    solver_begin(solver, rules, &(SolverLimits){.positions = coach->nodes * PROOF_ALLOWANCE});
    return find_winning_moves(solver, position, moves, wins);
}

Results prove_results(const Coach *coach, Prover *prover, const Position *position) {
    const Rules *rules = &coach->network->rules;
    unsigned mover = position_mover(position);
    Results results = {0};
    results.wins = prove_wipe_outs(coach, prover, position, mover);
    results.losses = prove_wipe_outs(coach, prover, position, mover ^ 1);
    results.wipe_outs = results.wins | results.losses;
    MoveSet wins = 0;
    if (prove_wins(coach, position, legal_moves(rules, position), &wins)) {
        results.wins = wins;
        results.losses = legal_moves(rules, position) & ~wins; /* There are no draws. */
    }
    return results;
}

MoveSet moves_with_best_result(const Results *results, MoveSet moves) {
    return moves & results->wins      ? moves & results->wins
           : moves & ~results->losses ? moves & ~results->losses
                                      : moves;
}

Outlook agree_with_result(const Coach *coach, const Results *results, Outlook outlook) {
    Move move = outlook.line.moves[0];
    float sign = (float)result_of(results, move);
    if (moves_have(results->wipe_outs, move)) {
        outlook.lead = sign * WIPE_OUT_POINTS * coach_point(coach);
        outlook.is_wipe_out = true;
    } else if (result_of(results, move) != UNPROVED && sign * outlook.lead <= 0) {
        outlook.lead = sign * points_of_score(coach->network, SCORE_TIE_BREAK);
        outlook.is_wipe_out = false;
    }
    return outlook;
}
