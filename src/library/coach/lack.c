#include "coach/lack.h"

#include "support/amount.h"

static const Wording can_wait = {"can wait"};

static Wording lack_of_strength(const Dilemma *dilemma, const Outcome *worse) {
    if (weeks_left(dilemma->table->rules, &dilemma->table->position) == 1) {
        return worse->cost.wealth > 0 ? wording("costs %s wealth", AMOUNT(worse->cost.wealth))
                                      : wording("is not the best last move");
    }
    if (worse->strength_gained == 0) {
        return worse->cost.strength > 0
                   ? wording("drains strength to %u", worse->after.players[dilemma->mover].strength)
                   : wording("adds no strength");
    }
    return wording("%s", worse->strength_gained < dilemma->outcome.strength_gained
                             ? "adds too little strength"
                         : worse->cost.money > dilemma->outcome.cost.money ? "costs too much money"
                                                                           : can_wait.text);
}

static Wording lack_of_points(const Dilemma *dilemma, const Outcome *worse) {
    unsigned points = worse->points[dilemma->mover];
    if (points >= dilemma->outcome.points[dilemma->mover]) {
        bool spares_rival = dilemma->outcome.won && dilemma->outcome.target < PLAYERS;
        return spares_rival ? wording("does not weaken %s", who(dilemma, dilemma->mover ^ 1))
                            : can_wait;
    }
    return points == 0 ? wording("scores nothing now") : wording("scores only %s", POINTS(points));
}

static Wording lack_of_wealth(const Dilemma *dilemma, const Outcome *worse) {
    if (worse->loot == 0) {
        return worse->cost.wealth > 0 ? wording("costs %s wealth", AMOUNT(worse->cost.wealth))
                                      : wording("brings in no wealth");
    }
    if (worse->loot < dilemma->outcome.loot) {
        return wording("takes only %s", AMOUNT(worse->loot));
    }
    return dilemma->outcome.target < PLAYERS
               ? wording("takes nothing from %s", who(dilemma, dilemma->mover ^ 1))
               : can_wait;
}

Wording lack_of_worse_move(const Dilemma *dilemma) {
    Outcome worse = forecast_outcome(dilemma->worse, 0);
    switch (dilemma->outcome.kind) {
    case RECRUIT:
    case PROMOTE:
        return wording(worse.kind == RECRUIT || worse.kind == PROMOTE
                           ? "is not the best way to grow"
                           : "adds no power");
    case EAT:
    case REST:
        return lack_of_strength(dilemma, &worse);
    case ATTACK:
    case CONQUER:
        return lack_of_points(dilemma, &worse);
    case STEAL:
        return lack_of_wealth(dilemma, &worse);
    case BUY:
        break;
    }
    return can_wait;
}
