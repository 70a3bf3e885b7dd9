#include "coach/solving.h"

#include "engine/solver.h"
#include "game/outcome.h"
#include "game/play.h"
#include "words/offer.h"
#include "words/targets.h"

#include <stdlib.h>

void write_task(const Puzzle *puzzle, Text *text) {
    const Goal *goal = &puzzle->goal;
    unsigned weeks = weeks_left(puzzle->record.rules, &puzzle->record.start);
    Table table;
    text_fail(text, record_table(&puzzle->record, 0, &table));
    if (text->status == UB_OK) {
        text_addf(text, "You run %s (%c). ", THE_MOB(&table, goal->player),
                  mob_letter(goal->player));
        if (goal->kind == GOAL_WIN) {
            text_addf(text, "Win the game in your last %u moves", weeks);
        } else {
            text_addf(text, "Wipe out %s by week %u", THE_MOB(&table, goal->mob), goal->week);
        }
        text_add(text, ", whatever your rival does.");
    }
    table_free(&table);
}

/* Makes a prover with no limit. puzzle_make proved the whole puzzle within a small budget, so any
 * position in it is quick to prove. */
static Prover *open_prover(const Puzzle *puzzle) {
    Prover *prover = prover_new(puzzle->record.rules);
    if (prover) {
        prover_allow(prover, UINT64_MAX);
    }
    return prover;
}

/* The reply that leaves the player the fewest good moves. Ties go to the one that scores most. */
static Move hardest_defence(Prover *prover, const Puzzle *puzzle, const Position *position) {
    const Rules *rules = puzzle->record.rules;
    MoveSet legal = legal_moves(rules, position);
    Move hardest = MOVE_REST;
    int64_t least = INT64_MAX;
    for (MoveSet moves = legal; moves;) {
        Move move = moves_take(&moves);
        Outcome outcome = move_outcome(rules, position, move);
        int64_t answers = moves_count(moves_proving(prover, &outcome.after, &puzzle->goal, PROVED));
        int64_t ease = outcome.after.mobs[outcome.mover].size == 0
                           ? INT64_MAX
                           : (answers << 32) - 2 * (int64_t)outcome.points[outcome.mover] +
                                 (outcome.kind == ATTACK && !outcome.won);
        hardest = ease < least ? move : hardest;
        least = ease < least ? ease : least;
    }
    return hardest;
}

/* The rival's best answer to a move that does not win, and how the game then ends at best. */
static void write_shortfall(const Table *table, unsigned player, Text *text) {
    enum { TABLE_BITS = 16 };
    Solution solution = {.end = table->position};
    if (!position_is_over(&table->position)) {
        Solver *solver = solver_new(TABLE_BITS);
        if (!solver) {
            text_fail(text, UB_NO_MEMORY);
            return;
        }
        solver_begin(solver, table->rules, &(SolverLimits){0});
        solve(solver, &table->position, legal_moves(table->rules, &table->position), &(Guess){0},
              &solution);
        free(solver);
        text_addf(text, "your rival answers '%s', and ", LABEL(table, solution.line.moves[0]));
    }
    const Player *players = solution.end.players;
    unsigned points = players[player ^ 1].score - players[player].score;
    if (position_has_wipe_out(&solution.end)) {
        text_add(text, "your mob is wiped out.");
    } else if (points == 0) {
        text_add(text, "at best you draw level on points, and lose the tie-break.");
    } else {
        text_addf(text, "at best you lose by %u point%s.", points, plural(points));
    }
}

static void write_escape(Prover *prover, const Table *table, const Goal *goal, Text *text) {
    MoveSet answers = moves_proving(prover, &table->position, goal, DISPROVED);
    if (answers && !moves_have(answers, MOVE_REST)) {
        text_addf(text, "your rival answers '%s', and", LABEL(table, moves_take(&answers)));
    } else {
        text_add(text, "after it");
    }
    text_add(text, " you cannot force it in time.");
}

static void write_refutation(Prover *prover, const Puzzle *puzzle, Move move, Text *text) {
    const Record *record = &puzzle->record;
    Table table;
    text_fail(text, record_table(record, record->move_count, &table));
    if (text->status == UB_OK) {
        text_addf(text, "Not '%s': ", LABEL(&table, move));
        text_fail(text, table_play(&table, move));
    }
    if (text->status == UB_OK && puzzle->goal.kind == GOAL_WIN) {
        write_shortfall(&table, puzzle->goal.player, text);
    } else if (text->status == UB_OK) {
        write_escape(prover, &table, &puzzle->goal, text);
    }
    table_free(&table);
}

static void play_in(Puzzle *puzzle, Position *position, Move move) {
    play_move(puzzle->record.rules, position, move);
    record_add(&puzzle->record, move, position);
    puzzle->solved = position_is_over(position) || (puzzle->goal.kind == GOAL_WIPE_OUT &&
                                                    position->mobs[puzzle->goal.mob].size == 0);
}

bool puzzle_try(Puzzle *puzzle, Move move, Text *text) {
    Position position = record_position(&puzzle->record, puzzle->record.move_count);
    Prover *prover = open_prover(puzzle);
    bool is_right = prover && prove_after(prover, &position, move, &puzzle->goal) == PROVED;
    if (is_right) {
        play_in(puzzle, &position, move);
        if (!puzzle->solved) {
            play_in(puzzle, &position, hardest_defence(prover, puzzle, &position));
        }
        text_add(text, puzzle->solved ? "Solved!" : "Right so far. Go on.");
    } else if (prover) {
        write_refutation(prover, puzzle, move, text);
    } else {
        text_fail(text, UB_NO_MEMORY);
    }
    free(prover);
    return is_right;
}

Move puzzle_next_move(const Puzzle *puzzle) {
    Position position = record_position(&puzzle->record, puzzle->record.move_count);
    Prover *prover = open_prover(puzzle);
    MoveSet moves = prover ? moves_proving(prover, &position, &puzzle->goal, PROVED) : 0;
    free(prover);
    return moves ? moves_take(&moves) : MOVE_NONE;
}
