#include "engine/inputs.h"

#include "game/bounds.h"
#include "game/legal.h"

enum {
    POWER_STEPS = 28,
    POWER_LEAD_REACH = 7, /* A lead counts from -7 to 7. */
    LEAD_REACH = 20,
    PLAYER_AMOUNTS = 5,
    GANG_SIZES = 4,
    ODDS = 5,   /* How much more power it takes to beat a gang: none, 1, 2, 3, or more. */
    RACES = 6,  /* See race_state. */
    HEATS = 4,  /* Attack or heist, on the mover or on a gang. */
    GROWTH = 4, /* How many weeks of recruiting or promoting to look ahead. */
    WAITS = 6,  /* See weeks_to_first_win. */
    MAX_AMOUNT = 6 * AMOUNT_ONE,
};

HOT_INLINE int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

/* Returns steps / per in 32.32 fixed point. It is rounded up, so that an exact multiple does not
 * fall into the step below. */
static uint64_t multiplier_for(uint64_t steps, uint64_t per) {
    return (steps << 32) / (per > 0 ? per : 1) + 1;
}

static Scale scale_of(uint64_t steps, uint64_t per, unsigned count) {
    return (Scale){multiplier_for(steps, per > steps ? per : steps), count};
}

HOT_INLINE unsigned step_on(Scale scale, uint32_t value) {
    return at_most(value * scale.multiplier >> 32, scale.count - 1);
}

static unsigned highest_city_value(const Position *start) {
    unsigned value = 1;
    for (unsigned city = 0; city < MAX_CITIES; city++) {
        value = start->city_values[city] > value ? start->city_values[city] : value;
    }
    return value;
}

/* The wealth that two steps of the wealth scale stand for. It is the smallest price that matters,
 * unless that is tiny next to the starting wealth and income. */
static uint32_t wealth_unit(const Rules *rules, const Position *start, unsigned point) {
    uint32_t price = at_most(rules->promote_price, rules->city_price * point);
    uint32_t floor = start->mobs[0].wealth / 16 + rules->city_income * point;
    return price > floor ? price : floor;
}

static void choose_scales(const Rules *rules, InputLayout *layout) {
    Position start = richest_start(rules);
    unsigned best_dish = 0;
    for (unsigned dish = 0; dish < rules->dish_count; dish++) {
        unsigned strength = rules->tables.dish_strength[dish];
        best_dish = strength > best_dish ? strength : best_dish;
    }
    unsigned point = layout->point = (highest_city_value(&start) + 8) / 9;
    layout->strength = scale_of(20, rules->hunger_limit + best_dish, 20);
    layout->money = scale_of(6, rules->tables.highest_price, 13);
    layout->wealth = scale_of(2, wealth_unit(rules, &start, point), 32);
    layout->gang_wealth = scale_of(2, rules->steal_amount, 8);
    layout->city_value = scale_of(1, point, 10);
    layout->prize = (Scale){multiplier_for(2, point + 1), MAX_AMOUNT};
    layout->land = (Scale){multiplier_for(1, point), MAX_AMOUNT};
    layout->phase = (Scale){multiplier_for(PHASES, rules->tables.last_ply), PHASES};
    layout->bonus_multiplier = multiplier_for(4, rules->wealth_per_point);
    layout->lead_multiplier = multiplier_for(1, point);
}

static unsigned take_rows(InputLayout *layout, unsigned count) {
    layout->row_count += count;
    return layout->row_count - count;
}

InputLayout input_layout(const Rules *rules) {
    InputLayout layout = {0};
    choose_scales(rules, &layout);
    for (unsigned side = 0; side < PLAYERS; side++) {
        PlayerRows *rows = &layout.players[side];
        rows->strength = take_rows(&layout, 2 * layout.strength.count);
        rows->money = take_rows(&layout, layout.money.count);
        rows->weapons = take_rows(&layout, 1U << rules->weapon_count);
        rows->wealth = take_rows(&layout, layout.wealth.count);
        rows->crew = take_rows(&layout, rules->crew_limit * HIGHEST_POWER);
        rows->power = take_rows(&layout, POWER_STEPS);
        rows->best_city = take_rows(&layout, 2 * layout.city_value.count);
    }
    layout.ply = take_rows(&layout, rules->tables.last_ply);
    layout.power_lead = take_rows(&layout, 2 * POWER_LEAD_REACH + 1);
    layout.lead = take_rows(&layout, 2 * LEAD_REACH + 1);

    layout.heat = take_rows(&layout, HEATS);
    layout.free_city = take_rows(&layout, layout.city_value.count);
    layout.gang_wealth_step = take_rows(&layout, 4 * layout.gang_wealth.count);

    layout.first_amount_row = layout.row_count;
    layout.players[0].amounts = take_rows(&layout, PLAYER_AMOUNTS);
    layout.players[1].amounts = take_rows(&layout, PLAYER_AMOUNTS);
    layout.lead_by_phase = take_rows(&layout, PHASES);
    layout.gang_land = take_rows(&layout, ODDS * ODDS);
    layout.gang_odds = take_rows(&layout, GANG_SIZES * ODDS * ODDS);
    layout.gang_race = take_rows(&layout, 2 * GANG_SIZES * RACES * RACES);

    layout.format_1_row_count = layout.row_count;
    layout.growth = take_rows(&layout, PLAYERS * (GROWTH + 1) * (GROWTH + 1));
    layout.gang_waits = take_rows(&layout, GANG_SIZES * WAITS * WAITS);
    layout.gang_tail = take_rows(&layout, HIGHEST_POWER * ODDS * ODDS);
    return layout;
}

/* What the rest of the description needs to know about one player. */
typedef struct {
    unsigned power;
    unsigned strength;
    unsigned attack_strength;
    unsigned moves_left;
    unsigned growth;         /* For how many weeks in a row it can afford one more power. */
    int64_t projected_score; /* The final score in quarter points, if only paydays were left. */
} Side;

typedef struct {
    const Rules *rules;
    const InputLayout *layout;
    const Position *position;
    Inputs *inputs;
    unsigned flag_count;
    unsigned amount_count;
} Writer;

HOT_INLINE void set_flag(Writer *writer, unsigned row) {
    writer->inputs->flags[writer->flag_count++] = (uint16_t)row;
}

HOT_INLINE void set_amount(Writer *writer, unsigned row, int amount) {
    writer->inputs->amount_rows[writer->amount_count] = (uint16_t)row;
    writer->inputs->amounts[writer->amount_count++] = (int16_t)amount;
}

HOT_INLINE MoveSet free_cities(const Position *position) {
    return (position->open & moves_of_kind(CONQUER)) >> MOVE_CONQUER;
}

HOT_INLINE unsigned best_affordable_city(const Position *position, const Rates *rates,
                                         uint32_t wealth) {
    unsigned best = 0;
    for (MoveSet cities = free_cities(position); cities;) {
        unsigned value = position->city_values[moves_take(&cities)];
        value = city_cost(rates, value) <= wealth ? value : 0;
        best = value > best ? value : best;
    }
    return best;
}

/* Estimates Side.growth. The mob promotes its Associates first, and then recruits or promotes a
 * Soldier, whichever is cheaper. */
HOT_INLINE unsigned weeks_of_growth(const Rules *rules, const Mob *mob) {
    unsigned associates = moves_count(mob->at_most[0]);
    unsigned size = mob->size;
    int64_t wealth = mob->wealth;
    unsigned weeks = 0;
    for (unsigned week = 0; week < GROWTH; week++) {
        uint32_t promotion = promote_cost(rules, associates > 0 ? 1 : 2);
        uint32_t recruit = rules->tables.recruit_cost[size];
        bool recruits =
            associates == 0 && size < rules->crew_limit && recruit <= promotion + promotion / 4;
        wealth -= recruits ? recruit : promotion;
        weeks += wealth >= 0 && weeks == week;
        wealth += mob_income(rules, mob);
        associates = associates - (associates > 0) + recruits;
        size += recruits;
    }
    return weeks;
}

HOT_INLINE Side describe_player(Writer *writer, unsigned side) {
    const Rules *rules = writer->rules;
    const InputLayout *layout = writer->layout;
    const Position *position = writer->position;
    const PlayerRows *rows = &layout->players[side];
    unsigned index = position_mover(position) ^ side;
    const Mob *mob = &position->mobs[index];
    const Player *player = &position->players[index];
    const Rates *rates = rates_of(rules, position, index);
    unsigned best_city =
        step_on(layout->city_value, best_affordable_city(position, rates, mob->wealth));

    set_flag(writer, rows->strength + 2 * step_on(layout->strength, player->strength) +
                         (rates->attack_strength < rules->attack_strength));
    set_flag(writer, rows->money + step_on(layout->money, player->money));
    set_flag(writer, rows->weapons + position->weapons[index]);
    set_flag(writer, rows->wealth + step_on(layout->wealth, mob->wealth));
    set_flag(writer, rows->crew + mob->size * HIGHEST_POWER - member_power(mob, mob->size - 1U));
    set_flag(writer, rows->power + at_most(mob->power, POWER_STEPS - 1));
    set_flag(writer,
             rows->best_city + 2 * best_city + (player->strength >= rules->conquer_strength));
    /* The main quantities are given as amounts too. A flag for each step lets the network treat
     * every step differently, and an amount lets it generalise from one step to the next. */
    set_amount(writer, rows->amounts, (int)step_on(layout->land, mob->land));
    set_amount(writer, rows->amounts + 1,
               2 * (int)step_on(layout->strength, player->strength) - 10);
    set_amount(writer, rows->amounts + 2, (int)step_on(layout->wealth, mob->wealth) - 8);
    set_amount(writer, rows->amounts + 3, 3 * ((int)at_most(mob->power, POWER_STEPS) - 9));
    set_amount(writer, rows->amounts + 4, 2 * (int)step_on(layout->money, player->money) - 8);

    unsigned moves_left = (rules->tables.last_ply - position->ply + 1 - side) / PLAYERS;
    uint64_t final_wealth = mob->wealth + (uint64_t)mob_income(rules, mob) * moves_left;
    return (Side){mob->power,
                  player->strength,
                  rates->attack_strength,
                  moves_left,
                  weeks_of_growth(rules, mob),
                  (int64_t)player->score * 4 +
                      (int64_t)(final_wealth * layout->bonus_multiplier >> 32)};
}

HOT_INLINE unsigned odds_against(const Side *side, const Mob *gang) {
    return (unsigned)clamp(gang->power + 1 - (int)side->power, 0, ODDS - 1);
}

/* A player's state in the race to wipe out a gang. With too little power or time to finish it: 0
 * cannot attack, and 1 can attack, which still makes the gang hot. With enough: 2 lacks the
 * strength for an attack, 3 has it for one, 4 for two, and 5 for all that are needed. */
HOT_INLINE unsigned race_state(const Side *side, const Mob *gang) {
    unsigned in_race =
        (unsigned)attacker_wins(side->power, gang->power) & (side->moves_left >= gang->size);
    unsigned once = side->strength >= side->attack_strength;
    unsigned twice = side->strength >= side->attack_strength * at_most(gang->size, 2);
    unsigned finishes = side->strength >= side->attack_strength * gang->size;
    return once + in_race * (2 + twice + finishes);
}

/* How many weeks of gaining power and strength come before a winning attack: 0 to 4, or 5 if the
 * player cannot afford the power. */
HOT_INLINE unsigned weeks_to_first_win(const Side *side, const Mob *gang) {
    unsigned short_by = (unsigned)clamp(gang->power + 1 - (int)side->power, 0, GROWTH + 1);
    unsigned weeks = at_most(short_by + (side->strength < side->attack_strength), WAITS - 2);
    return short_by > side->growth ? WAITS - 1 : weeks;
}

HOT_INLINE void describe_gang(Writer *writer, const Side sides[PLAYERS], unsigned index) {
    const InputLayout *layout = writer->layout;
    const Mob *gang = &writer->position->mobs[index];
    unsigned size = at_most(gang->size, GANG_SIZES) - 1;
    unsigned hot = writer->position->heat == MOVE_ATTACK + index;
    unsigned my_odds = odds_against(&sides[0], gang);
    unsigned their_odds = odds_against(&sides[1], gang);
    unsigned race = race_state(&sides[0], gang) * RACES + race_state(&sides[1], gang);
    int prize = (int)step_on(layout->prize, (uint32_t)gang->power + gang->land);
    set_amount(writer, layout->gang_odds + (size * ODDS + my_odds) * ODDS + their_odds, prize);
    set_amount(writer, layout->gang_land + my_odds * ODDS + their_odds,
               5 * (int)step_on(layout->city_value, gang->land) - 30);
    set_amount(writer, layout->gang_race + (size * 2 + hot) * RACES * RACES + race, prize);
    unsigned waits =
        weeks_to_first_win(&sides[0], gang) * WAITS + weeks_to_first_win(&sides[1], gang);
    unsigned tail = member_power(gang, gang->size - 1U) - 1;
    set_amount(writer, layout->gang_waits + size * WAITS * WAITS + waits, prize);
    set_amount(writer, layout->gang_tail + (tail * ODDS + my_odds) * ODDS + their_odds, AMOUNT_ONE);
    set_flag(writer, layout->gang_wealth_step + 4 * step_on(layout->gang_wealth, gang->wealth) +
                         (my_odds == 0 ? 2U : 0U) + (their_odds == 0));
}

HOT_INLINE void describe_contest(Writer *writer, const Side sides[PLAYERS], unsigned phase) {
    const InputLayout *layout = writer->layout;
    const Position *position = writer->position;
    int64_t ahead = sides[0].projected_score - sides[1].projected_score;
    int size = (int)at_most(
        at_most((uint64_t)(ahead < 0 ? -ahead : ahead), 1U << 30) * layout->lead_multiplier >> 32,
        1000);
    int lead = ahead < 0 ? -size : size;
    int power_lead =
        clamp((int)sides[0].power - (int)sides[1].power, -POWER_LEAD_REACH, POWER_LEAD_REACH);
    set_flag(writer, layout->ply + position->ply);
    set_flag(writer, layout->power_lead + (unsigned)(power_lead + POWER_LEAD_REACH));
    set_flag(writer,
             layout->lead + (unsigned)(clamp(lead / 6, -LEAD_REACH, LEAD_REACH) + LEAD_REACH));
    set_amount(writer, layout->lead_by_phase + phase, clamp(lead / 2, -MAX_AMOUNT, MAX_AMOUNT));
    unsigned growth = sides[0].growth * (GROWTH + 1) + sides[1].growth;
    set_amount(writer, layout->growth + PLAYERS * growth + (power_lead > 0), AMOUNT_ONE);
    if (position->heat != MOVE_NONE) {
        unsigned heist = position->heat >= MOVE_STEAL;
        unsigned target = position->heat - first_move_of(heist ? STEAL : ATTACK);
        set_flag(writer, layout->heat + 2 * heist + (target < PLAYERS));
    }
    for (MoveSet cities = free_cities(position); cities;) {
        unsigned value = position->city_values[moves_take(&cities)];
        set_flag(writer, layout->free_city + step_on(layout->city_value, value));
    }
}

FOR_EACH_CPU static void describe(const Rules *rules, const InputLayout *layout,
                                  const Position *position, Inputs *restrict inputs) {
    Writer writer = {.rules = rules, .layout = layout, .position = position, .inputs = inputs};
    Side sides[PLAYERS];
    sides[0] = describe_player(&writer, 0);
    sides[1] = describe_player(&writer, 1);
    unsigned phase = step_on(layout->phase, position->ply);
    describe_contest(&writer, sides, phase);
    for (unsigned gang = PLAYERS; gang < rules->mob_count; gang++) {
        if (position->mobs[gang].size > 0) {
            describe_gang(&writer, sides, gang);
        }
    }
    inputs->flag_count = (uint8_t)writer.flag_count;
    inputs->amount_count = (uint8_t)writer.amount_count;
    inputs->phase = (uint8_t)phase;
}

void describe_position(const Rules *rules, const InputLayout *layout, const Position *position,
                       Inputs *inputs) {
    describe(rules, layout, position, inputs);
}
