#include "coach/hint.h"

#include "coach/advice.h"
#include "coach/greedy.h"
#include "coach/proof.h"
#include "game/legal.h"
#include "game/outcome.h"
#include "words/offer.h"

#include <math.h>
#include <stdlib.h>

/* A move must be this many points behind to be called worse. Less may be search noise. */
static const float clear_loss = 1;

static bool is_clearly_worse(const Coach *coach, const Results *results, const Outlook *other,
                             const Outlook *best) {
    return result_of(results, other->line.moves[0]) < result_of(results, best->line.moves[0]) ||
           best->lead - other->lead >= clear_loss * coach_point(coach);
}

/* The move that scores most, or MOVE_REST if none scores. */
static Move most_tempting(const Rules *rules, const Position *position) {
    MoveSet best = best_by(points_gained, rules, position, legal_moves(rules, position));
    return moves_have(best, MOVE_REST) ? MOVE_REST : moves_take(&best);
}

/* Chooses the move to compare the hint with. The second best is often just as good, so comparing
 * with it would teach nothing. This takes the move that scores most at once, if that is clearly
 * worse. Otherwise it takes rest, or the second best if the hint is rest. */
static Outlook alternative_for(const Coach *coach, const Position *position, const Results *results,
                               const Outlook *best, MoveSet others) {
    Move move = best->line.moves[0];
    Move tempting = most_tempting(&coach->network->rules, position);
    bool is_sacrifice = losing_attacks(position, move_bit(move)) != 0;
    if (tempting != MOVE_REST && tempting != move && !is_sacrifice) {
        Outlook alternative =
            agree_with_result(coach, results, outlook_after(coach, position, tempting));
        if (is_clearly_worse(coach, results, &alternative, best)) {
            return alternative;
        }
    }
    Move other =
        move != MOVE_REST ? MOVE_REST : best_outlook(coach, position, others).line.moves[0];
    return agree_with_result(coach, results, outlook_after(coach, position, other));
}

static void write_lead(const Results *results, const Outlook *outlook, Text *text) {
    const char *ending = outlook->lead > 0 ? "win" : "loss";
    unsigned points = (unsigned)lroundf(fabsf(outlook->lead));
    if (outlook->is_wipe_out) {
        text_addf(text, "a %s", ending);
    } else if (points > 0) {
        text_addf(text, "a %s by about %u point%s", ending, points, plural(points));
    } else if (result_of(results, outlook->line.moves[0]) != UNPROVED) {
        text_addf(text, "a narrow %s", ending);
    } else {
        text_add(text, "a close finish");
    }
}

static void write_expectation(const Coach *coach, const Table *table, const Results *results,
                              const Outlook *best, const Outlook *alternative, Text *text) {
    text_addf(text, " With best play you can expect ");
    write_lead(results, best, text);
    if (is_clearly_worse(coach, results, alternative, best)) {
        text_addf(text, ", and after '%s' ", LABEL(table, alternative->line.moves[0]));
        write_lead(results, alternative, text);
    }
    text_add(text, ".");
}

/* Nothing is proved if memory runs out, and then `text` fails. */
static Results results_at(const Coach *coach, const Table *table, Text *text) {
    Prover *prover = prover_new(table->rules);
    if (!prover) {
        text_fail(text, UB_NO_MEMORY);
        return (Results){0};
    }
    Results results = prove_results(coach, prover, &table->position);
    free(prover);
    return results;
}

static Comparison give_reason(const Coach *coach, const Table *table, const Results *results,
                              const Outlook *best, MoveSet others, Text *reason) {
    const Position *position = &table->position;
    if (!others) {
        text_add(reason, "Nothing else is of any use now.");
        return (Comparison){.better = likely_line(coach, position, &best->line),
                            .threat = MOVE_NONE};
    }
    Outlook alternative = alternative_for(coach, position, results, best, others);
    Comparison comparison = compare_moves(coach, table, &best->line, &alternative.line,
                                          (int)position_mover(position), reason);
    write_expectation(coach, table, results, best, &alternative, reason);
    return comparison;
}

Hint find_hint(const Coach *coach, const Table *table, Text *reason) {
    const Position *position = &table->position;
    MoveSet legal = legal_moves(table->rules, position);
    MoveSet purposeful = purposeful_moves(table->rules, position, legal);
    Results results = results_at(coach, table, reason);
    /* In an ending the solver can afford to try every move. */
    Outlook searched =
        best_outlook(coach, position, is_ending(table->rules, position) ? 0 : purposeful);
    Outlook best =
        agree_with_result(coach, &results, advise(coach, position, &results, legal, &searched));
    MoveSet others = purposeful & ~move_bit(best.line.moves[0]);
    Comparison lines = give_reason(coach, table, &results, &best, others, reason);
    best.line = lines.better;
    return (Hint){lines, explain_hint(coach, table, &results, &best)};
}
