#include "coach/prize.h"

/* Each move of a forecast is less certain than the one before, and harder for a reader to see. */
static const float discount_per_ply = 0.94F;

Prize prize_of_move(Move move) {
    MoveKind kind = move_kind(move);
    unsigned target = move_target(move);
    if (kind == ATTACK) {
        return target < PLAYERS ? (Prize){PRIZE_FIGHTS, 0} : (Prize){PRIZE_GANG, target};
    }
    return kind == CONQUER ? (Prize){PRIZE_CITY, target}
                           : (Prize){kind == STEAL ? PRIZE_WEALTH : PRIZE_NONE, 0};
}

unsigned prize_points(const Position *position, Prize prize) {
    if (prize.kind == PRIZE_CITY) {
        return position->city_values[prize.index];
    }
    return (unsigned)position->mobs[prize.index].power + position->mobs[prize.index].land;
}

bool has_time_to_wipe_out(const Rules *rules, const Position *position, unsigned player,
                          unsigned gang) {
    unsigned power = position->mobs[player].power;
    const Mob *target = &position->mobs[gang];
    unsigned moves_to_grow = attacker_wins(power, target->power) ? 0 : target->power + 1U - power;
    return moves_to_grow + target->size <= moves_to_play(rules, position, player);
}

static void add_points(Share *share, unsigned mover, const uint32_t points[PLAYERS],
                       float discount) {
    share->points[0] += points[0];
    share->points[1] += points[1];
    share->discounted_lead += discount * ((float)points[mover] - (float)points[mover ^ 1]);
}

static void add_move(Share *share, unsigned index, const Outcome *outcome) {
    if (!is_lost_fight(outcome) && share->first[outcome->mover] == MAX_PLIES) {
        share->first[outcome->mover] = index;
    }
    if (outcome->kind == CONQUER || (outcome->won && outcome->wiped_out)) {
        share->taker = (int)outcome->mover;
        share->taken_at = index;
    }
}

Share share_of(const Forecast *forecast, Prize prize) {
    Share share = {.first = {MAX_PLIES, MAX_PLIES}, .taker = NOBODY, .taken_at = MAX_PLIES};
    Position position = forecast->start;
    unsigned mover = position_mover(&position);
    float discount = 1;
    for (unsigned i = 0; i < forecast->length; i++) {
        Outcome outcome = move_outcome(forecast->rules, &position, forecast->moves[i]);
        if (same_prize(prize_of_move(forecast->moves[i]), prize)) {
            add_move(&share, i, &outcome);
            add_points(&share, mover, outcome.points, discount);
        }
        position = outcome.after;
        discount *= discount_per_ply;
    }
    if (prize.kind == PRIZE_WEALTH && !position_has_wipe_out(&position)) {
        const uint32_t bonuses[PLAYERS] = {wealth_bonus(forecast->rules, &position.mobs[0]),
                                           wealth_bonus(forecast->rules, &position.mobs[1])};
        add_points(&share, mover, bonuses, discount);
    }
    return share;
}

static Prizes prizes_of_kind(const Rules *rules, PrizeKind kind) {
    unsigned end = kind == PRIZE_GANG   ? rules->mob_count
                   : kind == PRIZE_CITY ? rules->city_count
                                        : 1;
    Prizes prizes = {.count = 0};
    for (unsigned index = kind == PRIZE_GANG ? PLAYERS : 0; index < end; index++) {
        prizes.items[prizes.count++] = (Prize){kind, index};
    }
    return prizes;
}

unsigned points_from_kind(const Forecast *forecast, PrizeKind kind, unsigned player) {
    Prizes prizes = prizes_of_kind(forecast->rules, kind);
    unsigned points = 0;
    for (unsigned i = 0; i < prizes.count; i++) {
        points += share_of(forecast, prizes.items[i]).points[player];
    }
    return points;
}

static int lead_from(const Forecast *forecast, Prize prize) {
    unsigned mover = position_mover(&forecast->start);
    Share share = share_of(forecast, prize);
    return (int)share.points[mover] - (int)share.points[mover ^ 1];
}

static int swing_of_prize(const Forecast *better, const Forecast *worse, Prize prize) {
    return lead_from(better, prize) - lead_from(worse, prize);
}

int swing_of_kind(const Forecast *better, const Forecast *worse, PrizeKind kind) {
    Prizes prizes = prizes_of_kind(better->rules, kind);
    int swing = 0;
    for (unsigned i = 0; i < prizes.count; i++) {
        swing += swing_of_prize(better, worse, prizes.items[i]);
    }
    return swing;
}

static float weighted_swing(const Forecast *better, const Forecast *worse, Prize prize) {
    return share_of(better, prize).discounted_lead - share_of(worse, prize).discounted_lead;
}

/* Two forecasts often just swap two gangs, or two cities, and then neither explains the loss. So a
 * prize counts for no more than its whole kind does. */
static float importance(const Forecast *better, const Forecast *worse, Prize prize) {
    Prizes kind = prizes_of_kind(better->rules, prize.kind);
    float whole = 0;
    for (unsigned i = 0; i < kind.count; i++) {
        whole += weighted_swing(better, worse, kind.items[i]);
    }
    float own = weighted_swing(better, worse, prize);
    /* Add 1% of the excess, so that prizes capped at the same total still sort by their own swing.
     */
    return own < whole ? own : whole + (own - whole) / 100;
}

Prizes prizes_at_stake(const Forecast *better, const Forecast *worse, float cost) {
    Prizes stakes = {.count = 0};
    float importances[sizeof stakes.items / sizeof *stakes.items];
    for (PrizeKind kind = PRIZE_GANG; kind <= PRIZE_WEALTH; kind++) {
        Prizes prizes = prizes_of_kind(better->rules, kind);
        for (const Prize *prize = prizes.items; prize < prizes.items + prizes.count; prize++) {
            int swing = swing_of_prize(better, worse, *prize);
            float value =
                swing > 0 && 2 * (float)swing >= cost ? importance(better, worse, *prize) : 0;
            if (value <= 0) {
                continue;
            }
            unsigned place = stakes.count++;
            for (; place > 0 && importances[place - 1] < value; place--) {
                stakes.items[place] = stakes.items[place - 1];
                importances[place] = importances[place - 1];
            }
            stakes.items[place] = *prize;
            importances[place] = value;
        }
    }
    return stakes;
}
