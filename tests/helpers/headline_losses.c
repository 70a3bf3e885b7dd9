/* Checks what a headline says of the worse move. */
#include "helpers/headline_reading.h"

static Position end_of(const Reading *r, const KeyMoves *line) {
    Position position = r->now;
    for (unsigned i = 0; i < line->length; i++) {
        position = after_move(r->rules, position, line->moves[i]);
    }
    return position;
}

/* The index of the move in a line by which a player gets the last prize named, or MAX_PLIES. */
static unsigned taken_at(const Reading *r, const KeyMoves *line, unsigned player) {
    Position position = r->now;
    for (unsigned i = 0; i < line->length; i++) {
        bool is_theirs = position.ply % 2 == player;
        position = after_move(r->rules, position, line->moves[i]);
        if (is_theirs && (r->is_city ? line->moves[i] == MOVE_CONQUER + r->city
                                     : line->moves[i] == MOVE_ATTACK + r->gang &&
                                           position.mobs[r->gang].size == 0)) {
            return i;
        }
    }
    return MAX_PLIES;
}

static unsigned first_win_at(const Reading *r, const KeyMoves *line) {
    Position position = r->now;
    for (unsigned i = 0; i < line->length; i++) {
        if (i % 2 == 0 && line->moves[i] == MOVE_ATTACK + r->gang &&
            can_gain(r, &position, line->moves[i])) {
            return i;
        }
        position = after_move(r->rules, position, line->moves[i]);
    }
    return MAX_PLIES;
}

static bool goes_to_rival(const Reading *r) {
    return taken_at(r, r->worse_line, r->rival) != MAX_PLIES &&
           taken_at(r, r->better_line, r->rival) == MAX_PLIES;
}

static bool goes_at_once(const Reading *r, Move first) {
    return goes_to_rival(r) && can_gain(r, &r->otherwise, first) &&
           (!can_gain(r, &r->after, first) || !can_gain(r, &r->rested, first));
}

static bool is_race_lost(const Reading *r) {
    return goes_to_rival(r) && taken_at(r, r->better_line, r->me) != MAX_PLIES;
}

static bool is_forced(const Reading *r, const Position *position, unsigned player) {
    unsigned week = r->now.ply / 2 + WEEKS_TO_PROVE;
    return oracle_wipes_out(r->rules, position, player, player ^ 1,
                            week < r->rules->weeks ? week : r->rules->weeks, false);
}

static bool is_that_lost_fight(const Reading *r) {
    return move_kind(r->worse) == ATTACK && r->a == r->now.mobs[r->me].power &&
           r->b == r->now.mobs[move_target(r->worse)].power && r->a <= r->b &&
           r->c + 1 == r->now.mobs[r->me].size;
}

Verdict check_loss(Reading *r) {
    CLAUSE("probably lose the race for @", is_race_lost(r))
    CLAUSE("probably lose the race for $",
           is_race_lost(r) && allows_move(r->rules, &r->otherwise, MOVE_CONQUER + r->city))
    CLAUSE("probably lets R wipe out @", goes_to_rival(r))
    CLAUSE("probably lets R take $", goes_to_rival(r))
    CLAUSE("lets R wipe out @", goes_at_once(r, MOVE_ATTACK + r->gang))
    CLAUSE("lets R take $", goes_at_once(r, MOVE_CONQUER + r->city))
    CLAUSE("lets R score by attacking M",
           can_gain(r, &r->otherwise, MOVE_ATTACK + r->me) && is_stopped(r, MOVE_ATTACK + r->me))
    CLAUSE("lets R rob M",
           can_gain(r, &r->otherwise, MOVE_STEAL + r->me) && is_stopped(r, MOVE_STEAL + r->me))
    CLAUSE("lets R wipe M out", is_forced(r, &r->otherwise, r->rival))
    CLAUSE("risks a wipe-out of M", end_of(r, r->worse_line).mobs[r->me].size == 0)
    CLAUSE("lose M last member, and so the game", r->otherwise.mobs[r->me].size == 0)
    CLAUSE("lose, %u power against %u, and &%u falls", is_that_lost_fight(r))
    CLAUSE("misses a sure way to wipe R out",
           is_forced(r, &r->after, r->me) && !is_forced(r, &r->otherwise, r->me))
    CLAUSE("misses a chance to wipe R out", end_of(r, r->better_line).mobs[r->rival].size == 0)
    CLAUSE("leaves no time to wipe out @",
           moves_to_come(r, &r->otherwise) < r->otherwise.mobs[r->gang].size &&
               taken_at(r, r->better_line, r->me) != MAX_PLIES)
    CLAUSE("delays M attack on @", first_win_at(r, r->better_line) < first_win_at(r, r->worse_line))
    CLAUSE("and misses a win",
           oracle_wins(r->rules, &r->after, r->me) && !oracle_wins(r->rules, &r->otherwise, r->me))
    return NOT_SAID;
}

Verdict check_lack(Reading *r) {
    const Player *now = &r->now.players[r->me];
    const Player *worse = &r->otherwise.players[r->me];
    const Player *better = &r->after.players[r->me];
    unsigned power = r->now.mobs[r->me].power;
    int paid = wealth_paid(r, &r->otherwise);
    CLAUSE("adds no power",
           r->otherwise.mobs[r->me].power <= power && r->after.mobs[r->me].power > power)
    CLAUSE("is not the best way to grow",
           r->otherwise.mobs[r->me].power == r->after.mobs[r->me].power)
    CLAUSE("adds no strength", worse->strength == now->strength && better->strength > now->strength)
    CLAUSE("adds too little strength", worse->strength < better->strength)
    CLAUSE("drains strength to %u", r->a == worse->strength && r->a < now->strength)
    CLAUSE("costs too much money", worse->money < better->money)
    CLAUSE("score nothing now",
           points_scored(r, &r->otherwise) == 0 && points_scored(r, &r->after) > 0)
    CLAUSE("score only %u point",
           r->a == points_scored(r, &r->otherwise) && r->a < points_scored(r, &r->after))
    CLAUSE("does not weaken R", r->otherwise.mobs[r->rival].power == r->now.mobs[r->rival].power)
    CLAUSE("costs %u wealth", (int)r->a == paid)
    CLAUSE("brings in no wealth", paid == 0)
    CLAUSE("takes only %u", (int)r->a == -paid && paid > wealth_paid(r, &r->after))
    CLAUSE("takes nothing from R",
           r->otherwise.mobs[r->rival].wealth == r->now.mobs[r->rival].wealth)
    CLAUSE("is not the best last move", moves_to_come(r, &r->after) == 0)
    CLAUSE("can wait", true) /* An opinion. */
    return NOT_SAID;
}
