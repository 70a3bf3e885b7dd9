#include "game/outcome.h"

#include "game/play.h"

Cost move_cost(const Rules *rules, const Position *position, Move move) {
    unsigned mover = position_mover(position);
    unsigned target = move_target(move);
    const Mob *mob = &position->mobs[mover];
    const Rates *rates = rates_of(rules, position, mover);
    switch (move_kind(move)) {
    case RECRUIT:
        return (Cost){.wealth = recruit_cost(rules, mob)};
    case PROMOTE:
        return (Cost){.wealth = promote_cost(rules, member_power(mob, target))};
    case ATTACK:
        return (Cost){.strength = rates->attack_strength};
    case STEAL:
        return (Cost){.strength = rules->steal_strength};
    case CONQUER:
        return (Cost){.wealth = city_cost(rates, position->city_values[target]),
                      .strength = rules->conquer_strength};
    case EAT:
        return (Cost){.money = rules->dishes[target].price};
    case BUY:
        return (Cost){.money = rules->weapons[target].price};
    case REST:
        break;
    }
    return (Cost){0};
}

static void record_points(const Rules *rules, const Position *before, Outcome *outcome) {
    const Position *after = &outcome->after;
    bool bonus_paid = position_is_over(after) && !position_has_wipe_out(after);
    for (unsigned player = 0; player < PLAYERS; player++) {
        uint32_t bonus = bonus_paid ? wealth_bonus(rules, &after->mobs[player]) : 0;
        outcome->points[player] =
            after->players[player].score - bonus - before->players[player].score;
    }
}

static void record_fight(const Position *before, Outcome *outcome) {
    const Mob *after = outcome->after.mobs;
    outcome->won = after[outcome->target].size < before->mobs[outcome->target].size;
    outcome->loser = outcome->won ? outcome->target : outcome->mover;
    outcome->wiped_out = after[outcome->loser].size == 0;
    outcome->loot = outcome->wiped_out ? before->mobs[outcome->loser].wealth : 0;
}

/* Plays the move and compares the positions before and after, so the outcome cannot disagree with
 * play_move. */
Outcome move_outcome(const Rules *rules, const Position *position, Move move) {
    unsigned mover = position_mover(position);
    Outcome outcome = {.kind = move_kind(move),
                       .mover = mover,
                       .target = move_target(move),
                       .cost = move_cost(rules, position, move),
                       .after = *position};
    play_move(rules, &outcome.after, move);
    VALIDATE(position_validate(rules, &outcome.after));
    record_points(rules, position, &outcome);
    outcome.strength_gained = outcome.after.players[mover].strength + outcome.cost.strength -
                              position->players[mover].strength;
    if (outcome.kind == ATTACK) {
        record_fight(position, &outcome);
    } else if (outcome.kind == STEAL) {
        outcome.loot =
            position->mobs[outcome.target].wealth - outcome.after.mobs[outcome.target].wealth;
    } else if (outcome.kind == BUY) {
        outcome.benefit = weapon_benefit(rules, outcome.target, position->weapons[mover]);
    }
    return outcome;
}

static uint32_t amount_under(const Rules *rules, Effect effect, const Rates *rates) {
    if (effect == EFFECT_CITY_PRICE_PERCENT) {
        uint32_t saved = rules->city_price - rates->city_price;
        return (100 * saved + rules->city_price / 2) / rules->city_price;
    }
    return effect == EFFECT_STEAL_AMOUNT ? rates->steal_amount : rates->attack_strength;
}

Benefit weapon_benefit(const Rules *rules, unsigned weapon, unsigned owned) {
    Effect effect = rules->weapons[weapon].effect;
    uint32_t with = amount_under(rules, effect, &rules->tables.rates[owned | 1U << weapon]);
    uint32_t without = amount_under(rules, effect, &rules->tables.rates[owned & ~(1U << weapon)]);
    return (Benefit){effect, with, with != without};
}
