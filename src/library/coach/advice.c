#include "coach/advice.h"

#include "engine/candidates.h"
#include "game/outcome.h"
#include "game/play.h"

/* The points by which a losing attack must beat the best other move. Less is search noise. */
static const float clear_gain = 1;

MoveSet purposeful_moves(const Rules *rules, const Position *position, MoveSet moves) {
    Position rested = *position;
    play_move(rules, &rested, MOVE_REST);
    MoveSet threats = winning_attacks(&rested, legal_moves(rules, &rested));
    return sensible_moves(position, moves) & ~(losing_attacks(position, moves) & ~threats);
}

/* Searches again only if the move that was found is not among `moves`. */
static Outlook best_among(const Coach *coach, const Position *position, MoveSet moves,
                          const Outlook *found) {
    return moves_have(moves, found->line.moves[0]) ? *found : best_outlook(coach, position, moves);
}

/* The best of `candidates`. An attack that loses must be purposeful, and clearly ahead. */
static Outlook best_with_purpose(const Coach *coach, const Position *position, MoveSet candidates,
                                 const Outlook *searched) {
    MoveSet purposeful = purposeful_moves(&coach->network->rules, position, candidates);
    Outlook best = best_among(coach, position, purposeful ? purposeful : candidates, searched);
    MoveSet harmless = purposeful & ~losing_attacks(position, purposeful);
    if (!harmless || moves_have(harmless, best.line.moves[0])) {
        return best;
    }
    Outlook other = best_outlook(coach, position, harmless);
    float gain = outlook_after(coach, position, best.line.moves[0]).lead -
                 outlook_after(coach, position, other.line.moves[0]).lead;
    return gain >= clear_gain * coach_point(coach) ? best : other;
}

Outlook advise(const Coach *coach, const Position *position, const Results *results, MoveSet moves,
               const Outlook *searched) {
    MoveSet candidates = moves_with_best_result(results, moves);
    Outlook best = best_with_purpose(coach, position, candidates, searched);
    bool is_proved_better = searched->is_exact && (!best.is_exact || searched->lead > best.lead) &&
                            moves_have(candidates, searched->line.moves[0]);
    return is_proved_better ? *searched : best;
}
