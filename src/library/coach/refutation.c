#include "coach/refutation.h"

#include "coach/greedy.h"
#include "engine/solver.h"
#include "game/legal.h"
#include "words/offer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SOLVER_TABLE_BITS = 16, MOST_WEEKS_LATE = 2, POSITIONS_TO_MEASURE_DELAY = 1000000 };

typedef struct {
    Line line;         /* The best play from the rival's answer on. Empty if the game is over. */
    Wording shortfall; /* "at best you lose by 2 points" */
} Refutation;

static Wording final_shortfall(const Position *end, unsigned player) {
    unsigned points = end->players[player ^ 1].score - end->players[player].score;
    if (position_has_wipe_out(end)) {
        return wording(end->mobs[player].size == 0 ? "your mob is wiped out"
                                                   : "the gang is still there");
    }
    return points == 0 ? wording("at best you draw level on points, and lose the tie-break")
                       : wording("at best you lose by %s", POINTS(points));
}

/* False if memory runs out. */
static bool refute_win(const Table *table, unsigned player, Refutation *refutation) {
    Solution solution = {.end = table->position};
    if (!position_is_over(&table->position)) {
        Solver *solver = solver_new(SOLVER_TABLE_BITS);
        if (!solver) {
            return false;
        }
        solver_begin(solver, table->rules, &(SolverLimits){0});
        solve(solver, &table->position, legal_moves(table->rules, &table->position), &(Guess){0},
              &solution);
        free(solver);
    }
    *refutation = (Refutation){solution.line, final_shortfall(&solution.end, player)};
    return true;
}

/* Of the answers that spoil the goal, the one that scores most. An attack that loses is the last
 * choice, since it looks like a blunder. */
static Move plainest_answer(const Table *table, MoveSet answers) {
    MoveSet sound = answers & ~losing_attacks(&table->position, answers);
    MoveSet best = best_by(points_gained, table->rules, &table->position, sound ? sound : answers);
    return moves_take(&best);
}

/* Puts the deadline back a week at a time, to find how late the wipe-out would come. */
static Refutation refute_wipe_out(Prover *prover, const Table *table, Goal goal) {
    const Position *position = &table->position;
    MoveSet answers = moves_proving(prover, position, &goal, DISPROVED);
    unsigned late = 1;
    Proof proof = UNDECIDED;
    prover_allow(prover, POSITIONS_TO_MEASURE_DELAY);
    for (; late <= MOST_WEEKS_LATE && ++goal.week <= table->rules->weeks; late++) {
        proof = prove(prover, position, &goal);
        MoveSet harder = proof == DISPROVED ? moves_proving(prover, position, &goal, DISPROVED) : 0;
        if (!harder) {
            break;
        }
        answers = harder;
    }
    Refutation refutation = {.shortfall =
                                 wording("you are %s%u week%s too late",
                                         proof == PROVED ? "" : "at least ", late, plural(late))};
    if (answers) {
        Move answer = plainest_answer(table, answers);
        refutation.line = (Line){{(uint8_t)answer}, 1};
        if (move_outcome(table->rules, position, answer).after.mobs[goal.mob].size == 0) {
            refutation.shortfall = wording("that wipes them out before you can");
        }
    }
    return refutation;
}

static void write_verdict(const Table *table, const Goal *goal, const Refutation *refutation,
                          Text *text) {
    if (refutation->line.length > 0) {
        text_addf(text, "your rival answers '%s', and ", LABEL(table, refutation->line.moves[0]));
    }
    text_addf(text, "%s.",
              goal->kind == GOAL_WIN ? refutation->shortfall.text : "you cannot force it in time");
}

/* `table` is as it stands after the wrong move. */
static Explanation explanation_for(const Puzzle *puzzle, const Table *table, Move move,
                                   const Refutation *refutation) {
    const Line *line = &refutation->line;
    Explanation explanation = {.headline.reader = puzzle->goal.player};
    Wording answer = wording("That ends the game");
    if (line->length > 0) {
        Dilemma voice = {.table = table, .reader = puzzle->goal.player};
        answer = wording("Your rival's answer is to %s", order_of(&voice, line->moves[0]).text);
    }
    snprintf(explanation.headline.text, sizeof explanation.headline.text, "%s, and %s.",
             answer.text, refutation->shortfall.text);
    uint8_t moves[MAX_LINE_LENGTH + 1] = {(uint8_t)move};
    memcpy(moves + 1, line->moves, line->length);
    Position before = record_position(&puzzle->record, puzzle->record.move_count);
    Forecast forecast = forecast_of_moves(table->rules, &before, moves, line->length + 1);
    explanation_add_line(&explanation, "Your try", &forecast, NULL);
    explanation_show_end(&explanation);
    return explanation;
}

Explanation refute(Prover *prover, const Puzzle *puzzle, Move move, Text *verdict) {
    const Goal *goal = &puzzle->goal;
    Table table;
    Refutation refutation = {0};
    Explanation explanation = {0};
    text_fail(verdict, record_table(&puzzle->record, puzzle->record.move_count, &table));
    if (verdict->status == UB_OK) {
        text_addf(verdict, "Not '%s': ", LABEL(&table, move));
        text_fail(verdict, table_play(&table, move));
    }
    if (verdict->status == UB_OK && goal->kind == GOAL_WIPE_OUT &&
        !position_is_over(&table.position)) {
        refutation = refute_wipe_out(prover, &table, *goal);
    } else if (verdict->status == UB_OK && !refute_win(&table, goal->player, &refutation)) {
        text_fail(verdict, UB_NO_MEMORY);
    }
    if (verdict->status == UB_OK) {
        write_verdict(&table, goal, &refutation, verdict);
        explanation = explanation_for(puzzle, &table, move, &refutation);
    }
    table_free(&table);
    return explanation;
}
