/* Every estimate here errs in the player's favour, under any rules. Weapons, promotions and food
 * cost nothing, heat is ignored, and the moves may come in any order. */
#include "engine/best_case.h"

#include "engine/verdict.h"
#include "game/legal.h"

/* With more moves left, the bound is too loose to be worth its time. */
enum { MOST_MOVES = 4 };

typedef struct {
    const Rules *rules;
    const Position *position;
    unsigned player;
    unsigned moves;    /* That the player has left. */
    unsigned strength; /* That they have now. */
    unsigned refill;   /* The most strength that one move can give. */
    Rates rates;

    unsigned most_attacks;
    unsigned growth; /* The fewest moves of recruiting or promoting before any attack can win. */
    unsigned attack_points[MOST_MOVES + 1]; /* The most from that many attacks. */
    uint64_t spoils[MOST_MOVES + 1];        /* The most wealth from their wipe-outs. */

    unsigned free_cities;
    unsigned least_city;           /* The lowest value of any. */
    unsigned land[MOST_MOVES + 1]; /* The total value of that many of the best. */
} Prospects;

/* What a plan adds to the result of resting. */
typedef struct {
    uint64_t points;
    uint64_t loot;   /* It may all come from the rival. */
    uint64_t income; /* From anywhere else. */
    uint64_t spent;
} Gains;

HOT_INLINE uint64_t least(uint64_t left, uint64_t right) {
    return left < right ? left : right;
}

HOT_INLINE uint64_t most(uint64_t left, uint64_t right) {
    return left > right ? left : right;
}

HOT_INLINE uint64_t wealth_at_rest(const Rules *rules, const Position *position, unsigned player) {
    const Mob *mob = &position->mobs[player];
    return mob->wealth + (uint64_t)mob_income(rules, mob) * moves_left_for(rules, position, player);
}

/* Spending is left out of the tie-break, since buying less land might give the same score with more
 * wealth. */
HOT_INLINE int verdict_with(const Rules *rules, const Position *position, unsigned player,
                            Gains gains) {
    uint64_t wealth = wealth_at_rest(rules, position, player) + gains.loot + gains.income;
    uint64_t rivals_wealth = wealth_at_rest(rules, position, player ^ 1);
    rivals_wealth -= least(rivals_wealth, gains.loot);
    uint64_t score = position->players[player].score + gains.points +
                     (wealth - gains.spent) / rules->wealth_per_point;
    uint64_t rivals_score =
        position->players[player ^ 1].score + rivals_wealth / rules->wealth_per_point;
    bool wins_tie = player == 0 ? wealth > rivals_wealth : wealth >= rivals_wealth;
    return verdict_of_lead((int64_t)score - (int64_t)rivals_score, wins_tie);
}

int verdict_at_rest(const Rules *rules, const Position *position, unsigned player) {
    return verdict_with(rules, position, player, (Gains){0});
}

/* Food and weapons are of use only before the last move. */
HOT_INLINE void go_shopping(Prospects *prospects) {
    const Rules *rules = prospects->rules;
    const Position *position = prospects->position;
    unsigned weapons = position->weapons[prospects->player];
    if (prospects->moves > 1) {
        unsigned money =
            position->players[prospects->player].money + (prospects->moves - 2) * rules->wage;
        MoveSet goods = affordable_goods(&rules->tables, money);
        weapons |= (unsigned)((goods & position->open & moves_of_kind(BUY)) >> MOVE_BUY);
        prospects->refill = rules->rest_strength;
        for (MoveSet dishes = goods & moves_of_kind(EAT); dishes;) {
            unsigned strength = rules->tables.dish_strength[moves_take(&dishes) - MOVE_EAT];
            prospects->refill = (unsigned)most(prospects->refill, strength);
        }
    }
    prospects->rates = rules->tables.rates[weapons];
}

/* Whether they can find that much strength, if `busy` of their moves give none. */
HOT_INLINE bool can_pay(const Prospects *prospects, unsigned strength, unsigned busy) {
    return busy <= prospects->moves &&
           strength <= prospects->strength + (prospects->moves - busy) * prospects->refill;
}

/* Adds the choice of attacking a mob up to `attacks` times, as in the knapsack problem. */
HOT_INLINE void add_target(Prospects *prospects, const Mob *mob, unsigned attacks) {
    unsigned points[MOST_MOVES + 1] = {0};
    for (unsigned count = 1; count <= attacks; count++) {
        points[count] = points[count - 1] + member_power(mob, mob->size - count) +
                        (count == mob->size ? mob->land : 0);
    }
    uint64_t paydays = prospects->moves - attacks + 1;
    uint64_t spoils = mob->wealth + mob_income(prospects->rules, mob) * paydays;
    for (unsigned total = prospects->moves; total > 0; total--) {
        unsigned *best = &prospects->attack_points[total];
        for (unsigned count = 1; count <= attacks && count <= total; count++) {
            *best = (unsigned)most(*best, prospects->attack_points[total - count] + points[count]);
        }
        if (attacks == mob->size && attacks <= total) {
            prospects->spoils[total] =
                most(prospects->spoils[total], prospects->spoils[total - attacks] + spoils);
        }
    }
    prospects->most_attacks = (unsigned)least(prospects->moves, prospects->most_attacks + attacks);
}

/* Returns true if the rival might be wiped out. */
HOT_INLINE bool survey_targets(Prospects *prospects) {
    const Mob *mobs = prospects->position->mobs;
    unsigned power = mobs[prospects->player].power;
    prospects->growth = MOST_MOVES;
    for (unsigned target = 0; target < prospects->rules->mob_count; target++) {
        const Mob *mob = &mobs[target];
        unsigned growth = attacker_wins(power, mob->power) ? 0 : mob->power + 1U - power;
        unsigned attacks = 0;
        while (target != prospects->player && attacks < mob->size &&
               can_pay(prospects, (attacks + 1) * prospects->rates.attack_strength,
                       growth + attacks + 1)) {
            attacks++;
        }
        if (target < PLAYERS && attacks == mob->size) {
            return true;
        }
        if (attacks > 0) {
            prospects->growth = (unsigned)least(prospects->growth, growth);
            add_target(prospects, mob, attacks);
        }
    }
    return false;
}

HOT_INLINE void survey_cities(Prospects *prospects) {
    unsigned *land = prospects->land;
    prospects->least_city = UINT8_MAX;
    for (MoveSet cities = prospects->position->open & moves_of_kind(CONQUER); cities;) {
        unsigned value = prospects->position->city_values[moves_take(&cities) - MOVE_CONQUER];
        prospects->least_city = (unsigned)least(prospects->least_city, value);
        prospects->free_cities++;
        for (unsigned count = prospects->moves; count > 0; count--) {
            land[count] = (unsigned)most(land[count], land[count - 1] + value);
        }
    }
}

/* Adds as much land as that many conquests could bring. False if they cannot be paid for. */
HOT_INLINE bool add_conquests(const Prospects *prospects, unsigned conquests, Gains *gains) {
    const Rules *rules = prospects->rules;
    uint64_t land = prospects->land[conquests];
    uint64_t yield = (uint64_t)rules->city_income * prospects->moves; /* For each unit of value. */
    uint64_t price = prospects->rates.city_price;
    if (yield >= price) {
        gains->income += land * (yield - price);
    } else {
        const Mob *mob = &prospects->position->mobs[prospects->player];
        uint64_t purse = mob->wealth + gains->loot + gains->income +
                         (uint64_t)mob_income(rules, mob) * (prospects->moves - 1);
        land = least(land, purse / (price - yield));
        /* If a unit of land costs more than a point of bonus, buying the most is not always best.
         * Ignoring its cost keeps this an upper bound. */
        gains->spent = price - yield <= rules->wealth_per_point ? land * (price - yield) : 0;
    }
    gains->points += land;
    return land >= (uint64_t)conquests * prospects->least_city;
}

/* The best verdict with that many attacks. Any move that can be spared is a heist. */
HOT_INLINE int best_with_attacks(const Prospects *prospects, unsigned attacks) {
    const Rules *rules = prospects->rules;
    unsigned busy = attacks > 0 ? prospects->growth + attacks : 0;
    unsigned strength = attacks * prospects->rates.attack_strength;
    int best = -WIPE_OUT_VERDICT;
    for (unsigned conquests = 0;
         conquests <= prospects->free_cities && can_pay(prospects, strength, busy); conquests++) {
        unsigned heists = 0;
        while (can_pay(prospects, strength + (heists + 1) * rules->steal_strength,
                       busy + heists + 1)) {
            heists++;
        }
        Gains gains = {.points = prospects->attack_points[attacks],
                       .loot = (uint64_t)heists * prospects->rates.steal_amount,
                       .income = prospects->spoils[attacks]};
        if (conquests > 0 && !add_conquests(prospects, conquests, &gains)) {
            break;
        }
        int verdict = verdict_with(rules, prospects->position, prospects->player, gains);
        best = verdict > best ? verdict : best;
        strength += rules->conquer_strength;
        busy++;
    }
    return best;
}

int best_case(const Rules *rules, const Position *position, unsigned player) {
    int quickest_wipe_out = WIPE_OUT_VERDICT - (int)position->ply - 1;
    Prospects prospects = {.rules = rules,
                           .position = position,
                           .player = player,
                           .moves = moves_left_for(rules, position, player),
                           .strength = position->players[player].strength};
    if (prospects.moves == 0) {
        return verdict_at_rest(rules, position, player);
    }
    if (prospects.moves > MOST_MOVES) {
        return quickest_wipe_out;
    }
    go_shopping(&prospects);
    if (survey_targets(&prospects)) {
        return quickest_wipe_out;
    }
    survey_cities(&prospects);
    int best = -WIPE_OUT_VERDICT;
    for (unsigned attacks = 0; attacks <= prospects.most_attacks; attacks++) {
        int verdict = best_with_attacks(&prospects, attacks);
        best = verdict > best ? verdict : best;
    }
    return best;
}
