#include "coach/dilemma.h"

#include "game/play.h"
#include "words/offer.h"
#include "words/targets.h"

#include <stdarg.h>
#include <stdio.h>

Dilemma dilemma_of(const Table *table, const Results *results, const Forecast *better,
                   const Forecast *worse, int reader) {
    unsigned mover = position_mover(&table->position);
    return (Dilemma){.table = table,
                     .mover = mover,
                     .reader = reader == NOBODY ? mover : (unsigned)reader,
                     .results = *results,
                     .better = better,
                     .worse = worse,
                     .outcome = forecast_outcome(better, 0),
                     .baseline = worse ? forecast_position(worse, 1) : table->position};
}

static bool can_gain_by(const Rules *rules, const Position *position, Move move) {
    MoveSet legal = legal_moves(rules, position);
    return moves_have(legal & ~losing_attacks(position, legal), move);
}

bool rival_threatens(const Dilemma *dilemma, Move move) {
    Position rested = dilemma->table->position;
    play_move(dilemma->table->rules, &rested, MOVE_REST);
    return can_gain_by(dilemma->table->rules, &rested, move);
}

bool stops_threat(const Dilemma *dilemma, Move move) {
    return rival_threatens(dilemma, move) &&
           !can_gain_by(dilemma->table->rules, &dilemma->outcome.after, move);
}

Wording wording(const char *format, ...) {
    Wording words;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(words.text, sizeof words.text, format, arguments);
    va_end(arguments);
    return words;
}

Wording with_capital(Wording words) {
    if (words.text[0] >= 'a' && words.text[0] <= 'z') {
        words.text[0] -= 'a' - 'A';
    }
    return words;
}

Wording who_does(const Dilemma *dilemma, unsigned player, const char *verb) {
    return wording("%s %s%s", who(dilemma, player), verb, player == dilemma->reader ? "" : "s");
}

Wording prize_name(const Dilemma *dilemma, Prize prize) {
    bool is_named = same_prize(prize, dilemma->named);
    if (prize.kind == PRIZE_CITY) {
        return wording("%s", is_named ? "that city" : dilemma->table->cast.city_names[prize.index]);
    }
    return wording("%s", is_named ? "them" : THE_MOB(dilemma->table, prize.index));
}

Wording prize_worth(const Dilemma *dilemma, Prize prize) {
    if (dilemma->is_brief || same_prize(prize, dilemma->named)) {
        return (Wording){""};
    }
    return wording(", worth %s", POINTS(prize_points(&dilemma->table->position, prize)));
}

Wording points_in_words(unsigned points) {
    return wording("%u point%s", points, plural(points));
}

Wording order_of(const Dilemma *dilemma, Move move) {
    MoveKind kind = move_kind(move);
    if ((kind == ATTACK || kind == STEAL) && move_target(move) < PLAYERS) {
        return wording("%s %s", kind_verb(kind), who(dilemma, move_target(move)));
    }
    return wording("%s", LABEL(dilemma->table, move));
}
