/* What a recruit or a promotion is for. */
#include "coach/purpose_finders.h"

#include "support/amount.h"

static unsigned power_after(const Dilemma *dilemma) {
    return dilemma->outcome.after.mobs[dilemma->mover].power;
}

static unsigned power_otherwise(const Dilemma *dilemma) {
    return dilemma->otherwise.mobs[dilemma->mover].power;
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
    unsigned otherwise = last_members_power(&dilemma->otherwise, mover);
    return at_risk < otherwise && attacker_wins(rivals_power(dilemma), power_after(dilemma)) &&
           found(purpose, THEME_FIGHTS,
                 wording("an attack on %s then scores %s, not %u", who(dilemma, mover),
                         POINTS(at_risk), otherwise),
                 wording(", since the newest member falls first"));
}

/* For when the worse move adds power too. */
static bool better_way(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    const Outcome *outcome = &dilemma->outcome;
    uint32_t price = forecast_outcome(dilemma->worse, 0).cost.wealth;
    if (outcome->cost.wealth < price) {
        return found(purpose, THEME_PRICE,
                     wording("the same power costs %s less", AMOUNT(price - outcome->cost.wealth)),
                     no_more);
    }
    if (cheap_loss(dilemma, purpose)) {
        return true;
    }
    if (outcome->kind == RECRUIT) {
        return prize.kind == PRIZE_NONE &&
               found(purpose, THEME_PRICE,
                     wording("a new Associate is the cheapest to promote next"), no_more);
    }
    return prize.kind == PRIZE_NONE &&
           found(purpose, THEME_FIGHTS, wording("the power is safer on a member who falls later"),
                 no_more);
}

static bool to_beat_gang(const Dilemma *dilemma, Prize gang, Purpose *purpose) {
    unsigned needed = dilemma->table->position.mobs[gang.index].power + 1U;
    unsigned power = dilemma->table->position.mobs[dilemma->mover].power;
    return power < needed && goes_for(dilemma, gang) &&
           found(purpose, THEME_GANG,
                 wording("%s %u power to beat %s%s", WHO_DOES(dilemma, dilemma->mover, "need"),
                         needed, PRIZE(dilemma, gang), WORTH(dilemma, gang)),
                 has_only(dilemma, power));
}

static bool against_rival(const Dilemma *dilemma, Purpose *purpose) {
    unsigned power = power_after(dilemma);
    bool wins = power == rivals_power(dilemma) + 1;
    if (power != rivals_power(dilemma) && !wins) {
        return cheap_loss(dilemma, purpose);
    }
    return found(purpose, THEME_FIGHTS,
                 wording("that makes %u power, enough to %s %s", power, wins ? "beat" : "hold off",
                         who(dilemma, dilemma->mover ^ 1)),
                 wording(wins ? " in a fight, and every win scores" : " in a fight"));
}

bool purpose_of_power(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    unsigned power = power_after(dilemma);
    if (power == power_otherwise(dilemma)) {
        return better_way(dilemma, prize, purpose);
    }
    if (prize.kind == PRIZE_GANG) {
        return to_beat_gang(dilemma, prize, purpose);
    }
    if (prize.kind != PRIZE_FIGHTS && prize.kind != PRIZE_NONE) {
        return false;
    }
    if (against_rival(dilemma, purpose)) {
        return true;
    }
    bool is_ahead = power > rivals_power(dilemma);
    return prize.kind == PRIZE_NONE &&
           found(purpose, THEME_FIGHTS,
                 wording("that makes %u power, against %s %u", power,
                         whose(dilemma, dilemma->mover ^ 1), rivals_power(dilemma)),
                 wording(is_ahead ? ", and more power wins fights" : ", which narrows the gap"));
}
