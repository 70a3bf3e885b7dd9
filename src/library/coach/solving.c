#include "coach/solving.h"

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

/* The reply that leaves the solver the fewest good moves. Ties go to the one that scores most. */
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

static void write_refutation(Prover *prover, const Puzzle *puzzle, Move move, Text *text) {
    const Record *record = &puzzle->record;
    bool is_win = puzzle->goal.kind == GOAL_WIN;
    Table table;
    text_fail(text, record_table(record, record->move_count, &table));
    if (text->status == UB_OK) {
        text_addf(text, "Not '%s'", LABEL(&table, move));
        text_fail(text, table_play(&table, move));
    }
    MoveSet answers = text->status == UB_OK
                          ? moves_proving(prover, &table.position, &puzzle->goal, DISPROVED)
                          : 0;
    if (answers && !moves_have(answers, MOVE_REST)) {
        text_addf(text, ": your rival answers '%s', and", LABEL(&table, moves_take(&answers)));
    } else {
        text_add(text, ": after it");
    }
    text_add(text, is_win ? " you cannot force a win." : " you cannot force it in time.");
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
