#include "coach/hint.h"

#include "coach/greedy.h"
#include "engine/candidates.h"
#include "game/outcome.h"
#include "game/play.h"
#include "words/offer.h"

#include <math.h>

/* Less than this is within what the search is unsure of. */
static const float clear_loss = 1;

/* A losing attack is only advised when its heat keeps the rival from a winning one. */
static MoveSet moves_to_advise(const Rules *rules, const Position *position) {
    MoveSet moves = sensible_moves(position, legal_moves(rules, position));
    Position rested = *position;
    play_move(rules, &rested, MOVE_REST);
    return moves & ~(losing_attacks(position, moves) &
                     ~winning_attacks(&rested, legal_moves(rules, &rested)));
}

/* The move that scores most, or MOVE_REST if none scores. */
static Move most_tempting(const Rules *rules, const Position *position) {
    MoveSet best = best_by(points_gained, rules, position, legal_moves(rules, position));
    return moves_have(best, MOVE_REST) ? MOVE_REST : moves_take(&best);
}

/* The next best move is often as good, and then teaches nothing. So the move is set against one
 * that tempts and is clearly worse, or else against doing nothing. */
static Outlook foil_for(const Coach *coach, const Position *position, const Outlook *best,
                        MoveSet others) {
    Move move = best->line.moves[0];
    Move tempting = most_tempting(&coach->network->rules, position);
    bool is_sacrifice = losing_attacks(position, move_bit(move)) != 0;
    if (tempting != MOVE_REST && tempting != move && !is_sacrifice) {
        Outlook foil = outlook_after(coach, position, tempting);
        if (best->lead - foil.lead >= clear_loss * coach_point(coach)) {
            return foil;
        }
    }
    return outlook_after(coach, position,
                         move != MOVE_REST ? MOVE_REST
                                           : best_outlook(coach, position, others).line.moves[0]);
}

static void write_lead(const Coach *coach, float lead, Text *text) {
    unsigned points = (unsigned)lroundf(fabsf(lead));
    if (fabsf(lead) == WIPE_OUT_POINTS * coach_point(coach)) {
        text_add(text, lead > 0 ? "a win" : "a loss");
    } else if (points == 0) {
        text_add(text, "a close finish");
    } else {
        text_addf(text, "a %s by about %u point%s", lead > 0 ? "win" : "loss", points,
                  plural(points));
    }
}

static void write_expectation(const Coach *coach, const Table *table, const Outlook *best,
                              const Outlook *foil, Text *text) {
    text_addf(text, " With best play the computer expects ");
    write_lead(coach, best->lead, text);
    if (best->lead - foil->lead >= clear_loss * coach_point(coach)) {
        text_addf(text, ", and after '%s' ", LABEL(table, foil->line.moves[0]));
        write_lead(coach, foil->lead, text);
    }
    text_add(text, ".");
}

Comparison find_hint(const Coach *coach, const Table *table, Text *reason) {
    const Position *position = &table->position;
    MoveSet moves = moves_to_advise(table->rules, position);
    Outlook best = best_outlook(coach, position, moves);
    MoveSet others = moves & ~move_bit(best.line.moves[0]);
    if (!others) {
        text_add(reason, "Nothing else is of any use now.");
        return (Comparison){.better = likely_line(coach, position, &best.line),
                            .threat = MOVE_NONE};
    }
    Outlook foil = foil_for(coach, position, &best, others);
    Comparison comparison =
        compare_moves(coach, table, &best.line, &foil.line, (int)position_mover(position), reason);
    write_expectation(coach, table, &best, &foil, reason);
    return comparison;
}
