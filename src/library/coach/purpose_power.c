/* What a recruit or a promotion is for. */
#include "coach/purpose_finders.h"

#include "game/legal.h"
#include "support/amount.h"

enum { FEW_MEMBERS = 2 };

static unsigned power_after(const Dilemma *dilemma) {
    return dilemma->outcome.after.mobs[dilemma->mover].power;
}

static unsigned baseline_power(const Dilemma *dilemma) {
    return dilemma->baseline.mobs[dilemma->mover].power;
}

static unsigned rivals_power(const Dilemma *dilemma) {
    return dilemma->table->position.mobs[dilemma->mover ^ 1].power;
}

static unsigned last_members_power(const Position *position, unsigned player) {
    const Mob *mob = &position->mobs[player];
    return mob->size > 0 ? member_power(mob, mob->size - 1U) : 0;
}

/* The last member is the one who falls, so a weak one there makes a lost fight cheap. */
static bool cheap_loss(const Dilemma *dilemma, Purpose *purpose) {
    unsigned mover = dilemma->mover;
    unsigned at_risk = last_members_power(&dilemma->outcome.after, mover);
    unsigned otherwise = last_members_power(&dilemma->baseline, mover);
    unsigned rivals_moves = moves_after(dilemma, mover ^ 1);
    if (!attacker_wins(rivals_power(dilemma), power_after(dilemma)) || rivals_moves == 0) {
        return false;
    }
    unsigned members = dilemma->baseline.mobs[mover].size;
    if (dilemma->outcome.kind == RECRUIT && members > 0 && members <= FEW_MEMBERS &&
        members <= rivals_moves && members == dilemma->table->position.mobs[mover].size) {
        return found(purpose, THEME_WIPE_OUT,
                     wording("with only %u member%s, %s close to a wipe-out", members,
                             plural(members),
                             mover == dilemma->reader ? "you are" : "your rival is"),
                     no_words);
    }
    return dilemma->outcome.kind == RECRUIT && at_risk < otherwise &&
           found(purpose, THEME_FIGHTS,
                 wording("if %s, the recruit falls, scoring %s %s, not %u",
                         WHO_DOES(dilemma, mover ^ 1, "attack"), them(dilemma, mover ^ 1),
                         POINTS(at_risk), otherwise),
                 no_words);
}

/* For when the worse move adds power too. */
static bool better_way(const Dilemma *dilemma, Purpose *purpose) {
    const Outcome *outcome = &dilemma->outcome;
    uint32_t price = forecast_outcome(dilemma->worse, 0).cost.wealth;
    if (outcome->cost.wealth < price) {
        return found(purpose, THEME_PRICE,
                     wording("the same power costs %s less", AMOUNT(price - outcome->cost.wealth)),
                     no_words);
    }
    if (outcome->kind == RECRUIT) {
        return cheap_loss(dilemma, purpose) ||
               found(purpose, THEME_PRICE,
                     wording(
                         "the new Associate can later be promoted for only %s",
                         AMOUNT(promote_cost(dilemma->table->rules, power_of_role(UB_ASSOCIATE)))),
                     no_words);
    }
    bool falls_next = outcome->target + 1U == outcome->after.mobs[dilemma->mover].size;
    return found(purpose, THEME_FIGHTS,
                 wording("it adds the same power, %s", falls_next
                                                           ? "and the coach rates that crew higher"
                                                           : "to a member who is not next to fall"),
                 no_words);
}

static bool to_beat_gang(const Dilemma *dilemma, Prize gang, Purpose *purpose) {
    unsigned needed = dilemma->table->position.mobs[gang.index].power + 1U;
    unsigned power = dilemma->table->position.mobs[dilemma->mover].power;
    if (power >= needed) {
        return false;
    }
    bool can_finish = has_time_to_wipe_out(dilemma->table->rules, &dilemma->outcome.after,
                                           dilemma->mover, gang.index);
    Wording aim =
        wording("to beat %s%s", PRIZE(dilemma, gang), can_finish ? WORTH(dilemma, gang) : "");
    if (!dilemma->worse) {
        return found(
            purpose, THEME_GANG,
            wording("%s %u power %s", WHO_DOES(dilemma, dilemma->mover, "need"), needed, aim.text),
            has_only(dilemma, power));
    }
    /* A mistake's headline is too long to add "and have only 5". So give the power after the move,
     * or readers assume that one move is enough. */
    if (power_after(dilemma) == needed) {
        return found(purpose, THEME_GANG,
                     wording("that makes %u power, enough %s", needed, aim.text), no_words);
    }
    Wording progress =
        wording("that makes %u of the %u power needed", power_after(dilemma), needed);
    return same_prize(gang, dilemma->named)
               ? found(purpose, THEME_GANG, progress, wording(" %s", aim.text))
               : found(purpose, THEME_GANG, wording("%s %s", progress.text, aim.text), no_words);
}

static bool against_rival(const Dilemma *dilemma, Purpose *purpose) {
    unsigned power = power_after(dilemma);
    const char *rival = who(dilemma, dilemma->mover ^ 1);
    if (power == rivals_power(dilemma) + 1 && moves_after(dilemma, dilemma->mover) > 0) {
        return found(purpose, THEME_FIGHTS,
                     wording("that makes %u power, enough to win fights against %s", power, rival),
                     wording(", and every win scores"));
    }
    if (power == rivals_power(dilemma) && moves_after(dilemma, dilemma->mover ^ 1) > 0) {
        return found(purpose, THEME_FIGHTS,
                     wording("that makes %u power, enough to hold off %s attacks", power,
                             whose(dilemma, dilemma->mover ^ 1)),
                     no_words);
    }
    return cheap_loss(dilemma, purpose);
}

/* The weakest gang that the mover cannot beat yet. */
static Prize next_gang(const Dilemma *dilemma) {
    const Mob *mobs = dilemma->table->position.mobs;
    Prize next = {PRIZE_NONE, 0};
    for (unsigned gang = PLAYERS; gang < dilemma->table->rules->mob_count; gang++) {
        if (mobs[gang].size > 0 && !mover_beats(dilemma, gang) &&
            (next.kind == PRIZE_NONE || mobs[gang].power < mobs[next.index].power)) {
            next = (Prize){PRIZE_GANG, gang};
        }
    }
    return next;
}

static bool in_general(const Dilemma *dilemma, Purpose *purpose) {
    unsigned power = power_after(dilemma);
    unsigned rival = dilemma->mover ^ 1;
    unsigned moves_left = moves_after(dilemma, dilemma->mover);
    purpose->prize = (Prize){PRIZE_FIGHTS, 0};
    if (power < rivals_power(dilemma) && rivals_power(dilemma) < power + moves_left) {
        return found(purpose, THEME_FIGHTS,
                     wording("that makes %u of the %u power needed to hold off %s attacks", power,
                             rivals_power(dilemma), whose(dilemma, rival)),
                     no_words);
    }
    Prize gang = next_gang(dilemma);
    if (gang.kind == PRIZE_GANG &&
        dilemma->table->position.mobs[gang.index].power + 1U < power + moves_left) {
        purpose->prize = gang;
        return to_beat_gang(dilemma, gang, purpose);
    }
    if (power <= rivals_power(dilemma) || moves_left == 0) {
        return found(purpose, THEME_FIGHTS,
                     wording("it adds 1 power, and the coach finds nothing better"), no_words);
    }
    return found(purpose, THEME_FIGHTS,
                 wording("%s then needs %u more power to catch up",
                         rival == dilemma->reader ? "your mob" : "your rival",
                         power - rivals_power(dilemma)),
                 wording(" and be safe from attack"));
}

bool purpose_of_power(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    if (power_after(dilemma) == baseline_power(dilemma)) {
        return prize.kind == PRIZE_NONE && better_way(dilemma, purpose);
    }
    if (prize.kind == PRIZE_GANG) {
        return goes_for(dilemma, prize) && to_beat_gang(dilemma, prize, purpose);
    }
    if (prize.kind == PRIZE_NONE) {
        return against_rival(dilemma, purpose) || in_general(dilemma, purpose);
    }
    return prize.kind == PRIZE_FIGHTS && against_rival(dilemma, purpose);
}
