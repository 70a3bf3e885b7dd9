/* What a conquest, a heist or a weapon is for. */
#include "coach/purpose_finders.h"

#include "game/legal.h"
#include "support/amount.h"

/* A heist is said to pay for something only if that comes within this many moves. */
enum { SOON = 4 * PLAYERS };

/* For when the worse move is a conquest too. */
static bool other_city(const Dilemma *dilemma, unsigned points, Purpose *purpose) {
    Outcome other = forecast_outcome(dilemma->worse, 0);
    unsigned other_points = other.points[dilemma->mover];
    if (points > other_points) {
        return found(
            purpose, THEME_CITY, wording("it scores %s, not %u", POINTS(points), other_points),
            dilemma->table->rules->city_income > 0 ? wording(", and pays more") : no_words);
    }
    return other.cost.wealth > dilemma->outcome.cost.wealth &&
           found(purpose, THEME_PRICE,
                 wording("it leaves %s more wealth to spend",
                         AMOUNT(other.cost.wealth - dilemma->outcome.cost.wealth)),
                 no_words);
}

bool purpose_of_conquest(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    const Table *table = dilemma->table;
    Move move = dilemma->better->moves[0];
    Prize city = prize_of_move(move);
    if (prize.kind != PRIZE_NONE && !same_prize(prize, city)) {
        return false;
    }
    unsigned points = prize_points(&table->position, city);
    uint32_t income = points * table->rules->city_income;
    bool pays = income > 0 && weeks_left(table->rules, &table->position) > 1;
    Wording pay = wording("pays %s wealth a week", AMOUNT(income));
    if (dilemma->worse && move_kind(dilemma->worse->moves[0]) == CONQUER &&
        other_city(dilemma, points, purpose)) {
        return true;
    }
    if (same_prize(city, dilemma->named)) {
        return found(purpose, THEME_CITY, pays ? wording("it also %s", pay.text) : no_words,
                     no_words);
    }
    return found(
        purpose, THEME_CITY,
        wording("it scores %s%s%s", POINTS(points), pays ? " and " : "", pays ? pay.text : ""),
        rival_threatens(dilemma, move)
            ? wording(", and %s could take it next", who(dilemma, dilemma->mover ^ 1))
            : no_words);
}

/* Whether the mover goes for a prize soon, and could not pay for the `purchases` up to then without
 * more wealth. */
static bool is_short_for(const Dilemma *dilemma, Prize prize, unsigned within, MoveSet purchases) {
    unsigned index = share_of(dilemma->better, prize).first[dilemma->mover];
    uint32_t wealth = dilemma->baseline.mobs[dilemma->mover].wealth;
    return index <= within && wealth < dilemma->outcome.after.mobs[dilemma->mover].wealth &&
           wealth < forecast_spending(dilemma->better, index, purchases);
}

static bool heist_for_city(const Dilemma *dilemma, Prize city, Purpose *purpose) {
    if (stops_threat(dilemma, MOVE_CONQUER + city.index)) {
        return found(purpose, THEME_CITY,
                     wording("%s can then no longer afford %s%s", they(dilemma, dilemma->mover ^ 1),
                             PRIZE(dilemma, city), WORTH(dilemma, city)),
                     no_words);
    }
    const Position *position = &dilemma->table->position;
    return is_short_for(dilemma, city, SOON, move_bit(MOVE_CONQUER + city.index)) &&
           position->mobs[dilemma->mover].wealth < price_of_city(dilemma, position, city) &&
           found(purpose, THEME_HEIST,
                 wording("the %s wealth helps pay for %s%s", AMOUNT(dilemma->outcome.loot),
                         PRIZE(dilemma, city), WORTH(dilemma, city)),
                 no_words);
}

static bool heist_for_crew(const Dilemma *dilemma, Prize gang, Purpose *purpose) {
    return !mover_beats(dilemma, gang.index) &&
           is_short_for(dilemma, gang, 2 * SOON, moves_of_kind(RECRUIT) | moves_of_kind(PROMOTE)) &&
           found(purpose, THEME_HEIST,
                 wording("the %s wealth helps buy power to beat %s%s",
                         AMOUNT(dilemma->outcome.loot), PRIZE(dilemma, gang), WORTH(dilemma, gang)),
                 no_words);
}

bool purpose_of_heist(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    const Outcome *outcome = &dilemma->outcome;
    if (prize.kind == PRIZE_CITY || prize.kind == PRIZE_GANG) {
        return (prize.kind == PRIZE_CITY ? heist_for_city : heist_for_crew)(dilemma, prize,
                                                                            purpose);
    }
    Wording gain =
        wording("%s %s wealth", WHO_DOES(dilemma, dilemma->mover, "gain"), AMOUNT(outcome->loot));
    if (outcome->target < PLAYERS) {
        gain = wording("%s that %s lose", gain.text, they(dilemma, outcome->target));
    }
    return prize.kind != PRIZE_FIGHTS &&
           found(purpose, THEME_HEIST, gain,
                 wording(", and every %s scores a point at the end",
                         AMOUNT(dilemma->table->rules->wealth_per_point)));
}

static Wording weapon_effect(const Dilemma *dilemma) {
    const Table *table = dilemma->table;
    const Rates *rates = rates_of(table->rules, &table->position, dilemma->mover);
    Benefit benefit = dilemma->outcome.benefit;
    switch (benefit.effect) {
    case EFFECT_ATTACK_STRENGTH:
        return wording("attacks then cost %u strength, not %u", benefit.amount,
                       rates->attack_strength);
    case EFFECT_STEAL_AMOUNT:
        return wording("heists then take up to %s, not %s", AMOUNT(benefit.amount),
                       AMOUNT(rates->steal_amount));
    case EFFECT_CITY_PRICE_PERCENT:
        break;
    }
    uint64_t saving = rates->city_price -
                      rates_of(table->rules, &dilemma->outcome.after, dilemma->mover)->city_price;
    return wording("cities then cost %u%% less", (unsigned)(100 * saving / rates->city_price));
}

static bool weapon_suits(Effect effect, PrizeKind kind) {
    return effect == EFFECT_ATTACK_STRENGTH ? kind == PRIZE_GANG || kind == PRIZE_FIGHTS
           : effect == EFFECT_STEAL_AMOUNT  ? kind == PRIZE_WEALTH
                                            : kind == PRIZE_CITY;
}

static bool is_ever_used(const Dilemma *dilemma) {
    for (unsigned i = PLAYERS; i < dilemma->better->length; i += PLAYERS) {
        if (weapon_suits(dilemma->outcome.benefit.effect,
                         prize_of_move(dilemma->better->moves[i]).kind)) {
            return true;
        }
    }
    return false;
}

static Wording weapon_use(const Dilemma *dilemma, Prize prize) {
    if (prize.kind == PRIZE_GANG && !mover_beats(dilemma, prize.index)) {
        return wording(", which pays once %s can beat %s", who(dilemma, dilemma->mover),
                       PRIZE(dilemma, prize));
    }
    if (prize.kind == PRIZE_GANG) {
        return wording(", which helps %s finish %s%s", who(dilemma, dilemma->mover),
                       PRIZE(dilemma, prize), WORTH(dilemma, prize));
    }
    if (prize.kind == PRIZE_CITY && price_of_city(dilemma, &dilemma->outcome.after, prize) >
                                        dilemma->outcome.after.mobs[dilemma->mover].wealth) {
        return wording(", so %s can afford %s sooner", who(dilemma, dilemma->mover),
                       PRIZE(dilemma, prize));
    }
    if (prize.kind == PRIZE_CITY) {
        return wording(", so %s costs only %s", PRIZE(dilemma, prize),
                       AMOUNT(price_of_city(dilemma, &dilemma->outcome.after, prize)));
    }
    if (dilemma->outcome.benefit.effect == EFFECT_STEAL_AMOUNT) {
        return wording(", and every %s scores a point at the end",
                       AMOUNT(dilemma->table->rules->wealth_per_point));
    }
    return wording(", and %s cannot have it too", who(dilemma, dilemma->mover ^ 1));
}

/* When the headline has named the prize, it says what the weapon does for that one. */
static bool weapon_for_named(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    const Rules *rules = dilemma->table->rules;
    const Position *before = &dilemma->table->position;
    const Position *after = &dilemma->outcome.after;
    if (prize.kind == PRIZE_GANG) {
        return mover_beats(dilemma, prize.index) &&
               found(purpose, THEME_WEAPON,
                     wording("finishing them then takes %u strength, not %u",
                             wipe_out_plan(rules, after, dilemma->mover, prize.index).strength,
                             wipe_out_plan(rules, before, dilemma->mover, prize.index).strength),
                     no_words);
    }
    /* Recommend the discount only if the mover cannot already afford the city. */
    return before->mobs[dilemma->mover].wealth < price_of_city(dilemma, before, prize) &&
           found(purpose, THEME_WEAPON,
                 wording("that city then costs %s, not %s",
                         AMOUNT(price_of_city(dilemma, after, prize)),
                         AMOUNT(price_of_city(dilemma, before, prize))),
                 no_words);
}

bool purpose_of_weapon(const Dilemma *dilemma, Prize prize, Purpose *purpose) {
    Benefit benefit = dilemma->outcome.benefit;
    if (prize.kind != PRIZE_NONE &&
        !(benefit.helps && weapon_suits(benefit.effect, prize.kind) && goes_for(dilemma, prize))) {
        return false;
    }
    if (same_prize(prize, dilemma->named) &&
        (prize.kind == PRIZE_GANG || prize.kind == PRIZE_CITY)) {
        return weapon_for_named(dilemma, prize, purpose);
    }
    if (!benefit.helps || !is_ever_used(dilemma)) {
        return found(purpose, THEME_WEAPON,
                     wording("it costs only money, which never scores, and %s cannot then have it",
                             who(dilemma, dilemma->mover ^ 1)),
                     no_words);
    }
    return found(purpose, THEME_WEAPON, weapon_effect(dilemma), weapon_use(dilemma, prize));
}
