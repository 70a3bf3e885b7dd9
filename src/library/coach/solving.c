#include "coach/solving.h"

#include "coach/refutation.h"
#include "game/outcome.h"
#include "game/play.h"
#include "words/targets.h"

#include <stdlib.h>

void write_task(const Puzzle *puzzle, Text *text) {
    const Goal *goal = &puzzle->goal;
    const Record *record = &puzzle->record;
    Position position = record_position(record, puzzle_explained_at(puzzle));
    unsigned weeks = weeks_left(record->rules, &position);
    Table table;
    text_fail(text, record_table(&puzzle->record, 0, &table));
    if (text->status == UB_OK) {
        text_addf(text, "You play as %s (%c). ", table.players[goal->player].name,
                  mob_letter(goal->player));
        if (goal->kind == GOAL_WIN && weeks == 1) {
            text_add(text, "Win the game with your last move");
        } else if (goal->kind == GOAL_WIN) {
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
                                 is_lost_fight(&outcome);
        hardest = ease < least ? move : hardest;
        least = ease < least ? ease : least;
    }
    return hardest;
}

static void play_in(Puzzle *puzzle, Position *position, Move move) {
    play_move(puzzle->record.rules, position, move);
    record_add(&puzzle->record, move, position);
    puzzle->solved = position_is_over(position) || (puzzle->goal.kind == GOAL_WIPE_OUT &&
                                                    position->mobs[puzzle->goal.mob].size == 0);
}

/* Says what the first move of the solution was for, and shows the moves that followed from it. */
static Explanation explain_solution(const Puzzle *puzzle, Text *verdict) {
    const Record *record = &puzzle->record;
    const Goal *goal = &puzzle->goal;
    Explanation explanation = {0};
    Table table;
    text_fail(verdict, record_table(record, 0, &table));
    if (verdict->status == UB_OK) {
        Forecast played =
            forecast_of_moves(record->rules, &record->start, record->moves, record->move_count);
        Dilemma dilemma = dilemma_of(&table, &(Results){0}, &played, NULL, NOBODY);
        Prize prize = {goal->kind == GOAL_WIN ? PRIZE_NONE : PRIZE_GANG, goal->mob};
        explanation.headline = solution_headline(&dilemma, prize);
        explanation_add_line(&explanation, "The solution", &played, NULL);
        explanation_show_end(&explanation);
    }
    table_free(&table);
    return explanation;
}

bool puzzle_try(Puzzle *puzzle, Move move, Explanation *explanation, Text *verdict) {
    Position position = record_position(&puzzle->record, puzzle->record.move_count);
    Prover *prover = open_prover(puzzle);
    bool is_right = prover && prove_after(prover, &position, move, &puzzle->goal) == PROVED;
    *explanation = (Explanation){.headline.text = "Right so far. Go on."};
    if (is_right) {
        play_in(puzzle, &position, move);
        if (!puzzle->solved) {
            play_in(puzzle, &position, hardest_defence(prover, puzzle, &position));
        }
        text_add(verdict, puzzle->solved ? "Solved!" : explanation->headline.text);
        if (puzzle->solved) {
            *explanation = explain_solution(puzzle, verdict);
        }
    } else if (prover) {
        *explanation = refute(prover, puzzle, move, verdict);
    } else {
        text_fail(verdict, UB_NO_MEMORY);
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
