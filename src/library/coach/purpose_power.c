/* What a recruit or a promotion is for. */
#include "coach/purpose_finders.h"

#include "game/legal.h"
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
    if (!attacker_wins(rivals_power(dilemma), power_after(dilemma))) {
        return false;
    }
    if (dilemma->outcome.kind == RECRUIT && dilemma->otherwise.mobs[mover].size == 1) {
        return found(purpose, THEME_WIPE_OUT,
                     wording("with only one member, one lost fight ends the game"), no_more);
    }
    return at_risk < otherwise &&
           found(purpose, THEME_FIGHTS,
                 wording("%s next attack then scores %s, not %u", whose(dilemma, mover ^ 1),
                         POINTS(at_risk), otherwise),
                 wording(", since the last member falls first"));
}

/* The price of the cheapest recruit or promotion, or UINT32_MAX if there is none. */
static uint32_t price_of_power(const Rules *rules, const Mob *mob) {
    uint32_t least = recruit_cost(rules, mob);
    for (unsigned member = 0; member < mob->size; member++) {
        unsigned power = member_power(mob, member);
        least = power < HIGHEST_POWER && promote_cost(rules, power) < least
                    ? promote_cost(rules, power)
                    : least;
    }
    return least;
}

/* For when the worse move adds power too. */
static bool better_way(const Dilemma *dilemma, Purpose *purpose) {
    const Rules *rules = dilemma->table->rules;
    const Outcome *outcome = &dilemma->outcome;
    uint32_t price = forecast_outcome(dilemma->worse, 0).cost.wealth;
    uint32_t next = price_of_power(rules, &outcome->after.mobs[dilemma->mover]);
    uint32_t other_next = price_of_power(rules, &dilemma->otherwise.mobs[dilemma->mover]);
    if (outcome->cost.wealth < price) {
        return found(purpose, THEME_PRICE,
                     wording("the same power costs %s less", AMOUNT(price - outcome->cost.wealth)),
                     no_more);
    }
    if (next < other_next && other_next != UINT32_MAX) {
        return found(
            purpose, THEME_PRICE,
            wording("adding more power then costs %s, not %s", AMOUNT(next), AMOUNT(other_next)),
            no_more);
    }
    if (cheap_loss(dilemma, purpose)) {
        return true;
    }
    return outcome->kind == RECRUIT
               ? found(purpose, THEME_PRICE,
                       wording("it adds the same power, and one more member to promote cheaply"),
                       no_more)
               : found(
                     purpose, THEME_FIGHTS,
                     wording(outcome->target + 1U < outcome->after.mobs[dilemma->mover].size
                                 ? "it adds the same power, to a member who is not next to fall"
                                 : "it adds the same power, and the coach rates that crew higher"),
                     no_more);
}

static bool to_beat_gang(const Dilemma *dilemma, Prize gang, Purpose *purpose) {
    unsigned needed = dilemma->table->position.mobs[gang.index].power + 1U;
    unsigned power = dilemma->table->position.mobs[dilemma->mover].power;
    if (power >= needed || !goes_for(dilemma, gang)) {
        return false;
    }
    Wording aim = wording("to beat %s%s", PRIZE(dilemma, gang), WORTH(dilemma, gang));
    if (!dilemma->worse) {
        return found(
            purpose, THEME_GANG,
            wording("%s %u power %s", WHO_DOES(dilemma, dilemma->mover, "need"), needed, aim.text),
            has_only(dilemma, power));
    }
    /* A mistake has no room for "and have only 5", and without it the move seems to be enough. */
    if (power_after(dilemma) == needed) {
        return found(purpose, THEME_GANG,
                     wording("that makes %u power, enough %s", needed, aim.text), no_more);
    }
    Wording progress =
        wording("that makes %u of the %u power needed", power_after(dilemma), needed);
    return same_prize(gang, dilemma->named)
               ? found(purpose, THEME_GANG, progress, wording(" %s", aim.text))
               : found(purpose, THEME_GANG, wording("%s %s", progress.text, aim.text), no_more);
}

static bool against_rival(const Dilemma *dilemma, Purpose *purpose) {
    unsigned power = power_after(dilemma);
    const char *rival = who(dilemma, dilemma->mover ^ 1);
    if (power == rivals_power(dilemma) + 1) {
        return found(purpose, THEME_FIGHTS,
                     wording("that makes %u power, enough to win fights against %s", power, rival),
                     wording(", and every win scores"));
    }
    if (power == rivals_power(dilemma)) {
        return found(purpose, THEME_FIGHTS,
                     wording("that makes %u power, enough to hold off %s attacks", power,
                             whose(dilemma, dilemma->mover ^ 1)),
                     no_more);
    }
    return cheap_loss(dilemma, purpose);
}

bool purpose_of_power(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    unsigned power = power_after(dilemma);
    if (power == power_otherwise(dilemma)) {
        return prize.kind == PRIZE_NONE && better_way(dilemma, purpose);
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
