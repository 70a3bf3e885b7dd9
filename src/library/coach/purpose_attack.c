/* What an attack is for. */
#include "coach/purpose_finders.h"

#include "support/amount.h"

static Wording fight_won(const Dilemma *dilemma) {
    return wording("%s the fight for %s", WHO_DOES(dilemma, dilemma->mover, "win"),
                   POINTS(dilemma->outcome.points[dilemma->mover]));
}

/* An attack that loses is played for its heat, which protects both mobs in it for a move. */
static bool sacrifice(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    unsigned mover = dilemma->mover;
    unsigned target = dilemma->outcome.target;
    bool saves_gang = prize.kind == PRIZE_GANG && prize.index == target &&
                      stops_threat(dilemma, MOVE_ATTACK + target);
    bool saves_own = prize.kind != PRIZE_GANG && stops_threat(dilemma, MOVE_ATTACK + mover);
    if (saves_gang || saves_own) {
        return found(purpose, saves_gang ? THEME_GANG : THEME_FIGHTS,
                     wording("%s a member, but %s cannot attack %s next turn",
                             WHO_DOES(dilemma, mover, "lose"), who(dilemma, mover ^ 1),
                             saves_gang ? "them" : them(dilemma, mover)),
                     no_words);
    }
    return prize.kind == PRIZE_NONE &&
           found(purpose, THEME_LOST_FIGHT,
                 wording("it loses a member, yet the coach finds nothing better"), no_words);
}

static bool on_gang(const Dilemma *dilemma, Prize gang, Purpose *purpose) {
    const Outcome *outcome = &dilemma->outcome;
    const Position *position = &dilemma->table->position;
    const char *rival = who(dilemma, dilemma->mover ^ 1);
    bool is_contested = stops_threat(dilemma, MOVE_ATTACK + gang.index);
    Wording points = same_prize(gang, dilemma->named)
                         ? no_words
                         : wording(", for %s", POINTS(prize_points(position, gang)));
    if (outcome->wiped_out) {
        return found(purpose, THEME_GANG, wording("that wipes them out%s", points.text),
                     is_contested ? wording(", before %s can", rival)
                     : outcome->loot > 0
                         ? wording(", and takes their %s wealth", AMOUNT(outcome->loot))
                         : no_words);
    }
    Wording heat =
        is_contested ? wording(", and %s cannot attack them next turn", rival) : no_words;
    if (is_contested && same_prize(gang, dilemma->named) &&
        share_of(dilemma->worse, gang).taker == (int)(dilemma->mover ^ 1)) {
        return found(purpose, THEME_GANG, wording("%s then cannot attack them next turn", rival),
                     no_words);
    }
    if (share_of(dilemma->better, gang).taker == (int)dilemma->mover &&
        outcome->after.mobs[gang.index].size <= moves_after(dilemma, dilemma->mover)) {
        return found(purpose, THEME_GANG,
                     wording("it takes %u wins to wipe them out%s", position->mobs[gang.index].size,
                             points.text),
                     heat);
    }
    return found(purpose, THEME_GANG, fight_won(dilemma), heat);
}

/* A gang that the rival can beat before the attack, and not after it. */
static Prize gang_out_of_reach(const Dilemma *dilemma) {
    const Mob *before = dilemma->table->position.mobs;
    unsigned rival = dilemma->mover ^ 1;
    for (unsigned gang = PLAYERS; gang < dilemma->table->rules->mob_count; gang++) {
        if (before[gang].size > 0 && attacker_wins(before[rival].power, before[gang].power) &&
            !attacker_wins(dilemma->outcome.after.mobs[rival].power, before[gang].power)) {
            return (Prize){PRIZE_GANG, gang};
        }
    }
    return (Prize){PRIZE_NONE, 0};
}

static Wording harm_to_rival(const Dilemma *dilemma, unsigned power_lost) {
    unsigned rival = dilemma->mover ^ 1;
    const Position *after = &dilemma->outcome.after;
    if (after->mobs[rival].size == 1 && moves_after(dilemma, dilemma->mover) > 0) {
        return wording(", leaving %s one member from a wipe-out", them(dilemma, rival));
    }
    if (moves_after(dilemma, rival) <= power_lost) {
        return no_words;
    }
    Prize gang = gang_out_of_reach(dilemma);
    return gang.kind == PRIZE_GANG ? wording(", leaving %s too weak to beat %s",
                                             them(dilemma, rival), PRIZE(dilemma, gang))
                                   : wording(", which will take %s %u move%s to rebuild",
                                             them(dilemma, rival), power_lost, plural(power_lost));
}

static bool on_rival(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    unsigned rival = dilemma->mover ^ 1;
    const Mob *mobs = dilemma->outcome.after.mobs;
    if (dilemma->outcome.wiped_out) {
        return found(purpose, THEME_WIPE_OUT, wording("that is a wipe-out, and wins the game"),
                     no_words);
    }
    if (prize.kind == PRIZE_GANG) {
        unsigned power = mobs[prize.index].power;
        return attacker_wins(dilemma->table->position.mobs[rival].power, power) &&
               !attacker_wins(mobs[rival].power, power) &&
               found(
                   purpose, THEME_GANG,
                   wording("%s drop to %u power, too little to beat %s", they(dilemma, rival),
                           mobs[rival].power,
                           same_prize(prize, dilemma->named) ? "that gang" : PRIZE(dilemma, prize)),
                   no_words);
    }
    /* A fallen member scores their power. */
    unsigned lost = dilemma->outcome.points[dilemma->mover];
    return (prize.kind == PRIZE_FIGHTS || prize.kind == PRIZE_NONE) &&
           found(purpose, THEME_FIGHTS,
                 wording("%s %s, and %s lose %u power", WHO_DOES(dilemma, dilemma->mover, "score"),
                         POINTS(lost), they(dilemma, rival), lost),
                 harm_to_rival(dilemma, lost));
}

bool purpose_of_attack(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    const Outcome *outcome = &dilemma->outcome;
    Prize own = prize_of_move(dilemma->better->moves[0]);
    if (!outcome->won) {
        return sacrifice(dilemma, prize, purpose);
    }
    if (own.kind == PRIZE_FIGHTS) {
        return on_rival(dilemma, prize, purpose);
    }
    return (prize.kind == PRIZE_NONE || same_prize(prize, own)) && on_gang(dilemma, own, purpose);
}
