#include "coach/puzzle.h"

#include "coach/greedy.h"
#include "engine/candidates.h"
#include "game/outcome.h"
#include "game/play.h"
#include "support/random.h"

#include <stdlib.h>

enum {
    FEWEST_WEEKS = 2,
    MOST_WEEKS = 5,
    MOST_SOLUTIONS = 2,
    FEWEST_CHOICES = 6,
    WIDEST_GAP = 9, /* A game with a wider gap in points rarely makes a puzzle. */
    POSITIONS_PER_CANDIDATE = 600000,
    /* Each time that this many are spent, the puzzle may be a week shorter. */
    POSITIONS_PER_LENGTH = 4000000,
};

static int64_t lead_with_bonus(const Rules *rules, const Outcome *outcome) {
    return (int64_t)score_with_bonus(rules, &outcome->after, outcome->mover) -
           score_with_bonus(rules, &outcome->after, outcome->mover ^ 1);
}

/* Plays a mix of random and greedy moves, so that the board looks like one from a real game. */
static void play_until(const Rules *rules, Position *position, unsigned ply, Random *random) {
    unsigned greed = random_roll(random, 15, 60);
    while (position->ply < ply && !position_is_over(position)) {
        MoveSet moves = sensible_moves(position, legal_moves(rules, position));
        moves &= ~losing_attacks(position, moves);
        moves = moves_count(moves) > 1 ? moves & ~move_bit(MOVE_REST) : moves;
        moves = random_below(random, 100) < greed ? best_by(points_gained, rules, position, moves)
                                                  : moves;
        play_move(rules, position, moves_nth(moves, random_below(random, moves_count(moves))));
    }
}

/* The moves that force the goal. Returns none if the position makes a poor puzzle: it has too few
 * legal moves, too many solutions, or a greedy move that works. */
static MoveSet find_solutions(Prover *prover, const Rules *rules, const Position *position,
                              const Goal *goal) {
    MoveSet legal = legal_moves(rules, position);
    MoveSet greedy = best_by(points_gained, rules, position, legal) |
                     best_by(lead_with_bonus, rules, position, legal);
    MoveSet solutions = 0;
    prover_allow(prover, POSITIONS_PER_CANDIDATE);
    if (moves_count(legal) < FEWEST_CHOICES || greedy == legal) {
        return 0;
    }
    for (MoveSet moves = legal; moves;) {
        MoveSet next = moves & greedy ? moves & greedy : moves;
        Move move = moves_take(&next);
        Proof proof = prove_after(prover, position, move, goal);
        moves &= ~move_bit(move);
        solutions |= proof == PROVED ? move_bit(move) : 0;
        if (proof == UNDECIDED || solutions & greedy || moves_count(solutions) > MOST_SOLUTIONS) {
            return 0;
        }
    }
    return solutions;
}

static bool is_close(const Rules *rules, const Position *position) {
    int64_t gap =
        (int64_t)score_with_bonus(rules, position, 0) - score_with_bonus(rules, position, 1);
    return llabs(gap) <= WIDEST_GAP;
}

/* Makes a random position and goal. Returns false if they are not worth searching for solutions. */
static bool propose(Puzzle *puzzle, GoalKind kind, unsigned weeks, Random *random) {
    const Rules *rules = puzzle->record.rules;
    unsigned player = random_below(random, PLAYERS);
    unsigned week = kind == GOAL_WIN ? rules->weeks + 1 - weeks
                                     : random_roll(random, 4, rules->weeks - MOST_WEEKS);
    puzzle->record = record_new(rules, (uint32_t)random_next(random));
    Position position = puzzle->record.start;
    play_until(rules, &position, (week - 1) * PLAYERS + player, random);
    record_restart(&puzzle->record, &position);
    puzzle->goal = (Goal){.kind = kind, .player = player};
    if (kind == GOAL_WIPE_OUT) {
        puzzle->goal.mob = random_roll(random, PLAYERS, rules->mob_count - 1);
        puzzle->goal.week = week + weeks - 1;
    }
    return !position_is_over(&position) &&
           (kind == GOAL_WIN ? is_close(rules, &position)
                             : position.mobs[puzzle->goal.mob].size > 1);
}

bool puzzle_make(const Rules *rules, uint32_t seed, Puzzle *puzzle, Error *error) {
    Prover *prover = prover_new(rules);
    if (!prover) {
        return fail_no_memory(error);
    }
    Random random = random_stream(seed, 0);
    GoalKind kind = random_below(&random, 5) == 0 ? GOAL_WIPE_OUT : GOAL_WIN;
    unsigned weeks =
        random_roll(&random, kind == GOAL_WIN ? FEWEST_WEEKS : MOST_WEEKS - 1, MOST_WEEKS);
    *puzzle = (Puzzle){.seed = seed, .record.rules = rules};
    while (!puzzle->solutions) {
        unsigned shorter_by =
            kind == GOAL_WIN ? (unsigned)(prover_spent(prover) / POSITIONS_PER_LENGTH) : 0;
        if (propose(puzzle, kind,
                    weeks > FEWEST_WEEKS + shorter_by ? weeks - shorter_by : FEWEST_WEEKS,
                    &random)) {
            puzzle->solutions = find_solutions(prover, rules, &puzzle->record.start, &puzzle->goal);
        }
    }
    free(prover);
    puzzle->record.players[puzzle->goal.player] = seat_of(SEAT_PERSON, "Challenger");
    puzzle->record.players[puzzle->goal.player ^ 1] = seat_of(SEAT_BOT, "Defender");
    return true;
}

const char *goal_name(const Goal *goal) {
    return goal->kind == GOAL_WIN ? "win" : "gang";
}
