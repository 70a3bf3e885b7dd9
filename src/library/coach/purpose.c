#include "coach/purpose.h"

bool purpose_for_prize(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    static PurposeFinder *const finders[MOVE_KINDS] = {
        [RECRUIT] = purpose_of_power, [PROMOTE] = purpose_of_power,    [ATTACK] = purpose_of_attack,
        [STEAL] = purpose_of_heist,   [CONQUER] = purpose_of_conquest, [EAT] = purpose_of_strength,
        [BUY] = purpose_of_weapon,    [REST] = purpose_of_strength};
    purpose->prize = prize;
    return finders[dilemma->outcome.kind](dilemma, prize, purpose);
}

/* Tries the prizes that the mover goes for in the forecast, the soonest first. Wealth is left for
 * later, since a move is seldom played for its sake. */
static bool purpose_from_forecast(const Dilemma *dilemma, Purpose *purpose) {
    const Forecast *forecast = dilemma->better;
    for (unsigned i = 0; i < forecast->length; i += PLAYERS) {
        Prize prize = prize_of_move(forecast->moves[i]);
        if (prize.kind != PRIZE_NONE && prize.kind != PRIZE_WEALTH &&
            purpose_for_prize(dilemma, prize, purpose)) {
            return true;
        }
    }
    return false;
}

Purpose main_purpose(const Dilemma *dilemma) {
    Purpose purpose;
    bool defends = dilemma->outcome.kind != ATTACK &&
                   stops_threat(dilemma, MOVE_ATTACK + dilemma->mover) &&
                   purpose_for_prize(dilemma, (Prize){PRIZE_FIGHTS, 0}, &purpose);
    if (!defends && !purpose_from_forecast(dilemma, &purpose) &&
        !purpose_for_prize(dilemma, (Prize){PRIZE_WEALTH, 0}, &purpose)) {
        purpose_for_prize(dilemma, (Prize){PRIZE_NONE, 0}, &purpose);
    }
    return purpose;
}

Purpose purpose_of_surviving(const Dilemma *dilemma) {
    const Outcome *outcome = &dilemma->outcome;
    unsigned mover = dilemma->mover;
    const Mob *own = &outcome->after.mobs[mover];
    const Mob *rival = &outcome->after.mobs[mover ^ 1];
    Purpose purpose = {THEME_WIPE_OUT, {PRIZE_FIGHTS, 0}, no_words, no_words};
    /* Power is a reason only if the move adds some, and the worse move would not add as much. */
    bool adds_power = own->power > dilemma->table->position.mobs[mover].power &&
                      own->power > dilemma->baseline.mobs[mover].power;
    if (adds_power && own->power >= rival->power) {
        purpose.why = wording("that makes %u power, enough to hold off %s attacks", own->power,
                              whose(dilemma, mover ^ 1));
    } else if (outcome->kind == RECRUIT) {
        purpose.why = wording("an extra member keeps the mob alive longer");
    } else if (position_is_hot(dilemma->table->rules, &outcome->after, mover, ATTACK)) {
        purpose.why = wording("the heat blocks %s next attack", whose(dilemma, mover ^ 1));
    } else {
        purpose.why = main_purpose(dilemma).why;
    }
    return purpose;
}
