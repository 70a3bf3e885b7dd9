#include "baseline.h"
#include "game/deal.h"
#include "game/outcome.h"
#include "game/play.h"
#include "support/random.h"

#include <math.h>

typedef float Lanes __attribute__((vector_size(32), aligned(4), may_alias));
typedef int32_t Mask __attribute__((vector_size(32)));
enum { VECTORS = BASELINE_HIDDEN / 8 };

typedef struct {
    float values[BASELINE_INPUTS];
    unsigned count;
} Inputs;

static void put(Inputs *inputs, double value) {
    inputs->values[inputs->count++] = (float)value;
}

static unsigned moves_left(const Position *position, unsigned player) {
    return (41 - position->ply - (player ^ position_mover(position))) / 2;
}

static double projected_score(const Position *position, unsigned player) {
    const Mob *mob = &position->mobs[player];
    return position->players[player].score +
           (mob->wealth + 1000.0 * mob->land * moves_left(position, player)) * 2e-5;
}

static void put_player(const Rules *rules, const Position *position, unsigned index,
                       Inputs *inputs) {
    const Mob *mob = &position->mobs[index];
    const Player *player = &position->players[index];
    const Rates *rates = rates_of(rules, position, index);
    unsigned best_city = 0;
    for (unsigned city = 5; city < 10; city++) {
        unsigned value = position->city_values[city];
        if (moves_have(position->open, MOVE_CONQUER + city) && value > best_city &&
            city_cost(rates, value) <= mob->wealth) {
            best_city = value;
        }
    }
    const double values[] = {mob->wealth * 1e-5,
                             mob->land * 0.05,
                             mob->power * 0.0625,
                             mob->size * 0.125,
                             member_power(mob, mob->size - 1U) * 0.25,
                             moves_count(mob->at_most[0]) * 0.5,
                             player->strength * 0.1,
                             player->money * 1e-3,
                             position->weapons[index] & 1,
                             position->weapons[index] >> 1 & 1,
                             position->weapons[index] >> 2 & 1,
                             player->strength >= rates->attack_strength,
                             player->strength >= 2 * rates->attack_strength,
                             player->strength >= 3 * rates->attack_strength,
                             player->strength >= 2,
                             player->strength >= 4,
                             player->money >= 400,
                             player->money >= 600,
                             best_city * 0.14};
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        put(inputs, values[i]);
    }
}

static void put_gang(const Rules *rules, const Position *position, unsigned index, Inputs *inputs) {
    const Mob *gang = &position->mobs[index];
    put(inputs, gang->power * 0.1);
    put(inputs, gang->size * 0.25);
    put(inputs, gang->wealth * 2e-5);
    put(inputs, gang->land * 0.1);
    put(inputs, position->heat == MOVE_ATTACK + index && gang->size > 0);
    for (unsigned side = 0; side < PLAYERS; side++) {
        unsigned player = position_mover(position) ^ side;
        WipeOut plan = wipe_out_plan(rules, position, player, index);
        bool beats = gang->size > 0 && position->mobs[player].power > gang->power;
        bool finishes = beats && position->players[player].strength >= plan.strength &&
                        moves_left(position, player) >= plan.attacks;
        put(inputs, beats);
        put(inputs, finishes);
        put(inputs, finishes * plan.points * 0.07);
    }
}

static void describe(const Rules *rules, const Position *position, Inputs *inputs) {
    unsigned me = position_mover(position);
    int power_lead = position->mobs[me].power - position->mobs[me ^ 1].power;
    double lead = projected_score(position, me) - projected_score(position, me ^ 1);
    double left = (40 - position->ply) * 0.025;
    const double values[] = {
        1,
        me,
        left,
        left * left,
        left<0.11, lead * 0.1, lead *(1 - left) * 0.1,
             ((double)position->players[me].score - position->players[me ^ 1].score) * 0.1,
             power_lead * 0.2, power_lead> 0,
        power_lead < 0,
        moves_have(moves_of_kind(ATTACK), position->heat),
        moves_have(moves_of_kind(STEAL), position->heat)};
    inputs->count = 0;
    for (size_t i = 0; i < sizeof values / sizeof *values; i++) {
        put(inputs, values[i]);
    }
    put_player(rules, position, me, inputs);
    put_player(rules, position, me ^ 1, inputs);
    for (unsigned gang = 2; gang < 5; gang++) {
        put_gang(rules, position, gang, inputs);
    }
    float *free_by_value = &inputs->values[inputs->count]; /* The last six, for values 2 to 7. */
    for (unsigned value = 2; value <= 7; value++) {
        put(inputs, 0);
    }
    for (unsigned city = 5; city < 10; city++) {
        free_by_value[position->city_values[city] - 2] +=
            moves_have(position->open, MOVE_CONQUER + city) ? 0.5F : 0;
    }
}

FOR_EACH_CPU static float forward(const Baseline *baseline, const Inputs *inputs,
                                  float *restrict hidden) {
    Lanes sums[VECTORS] = {0};
    for (unsigned i = 0; i < BASELINE_INPUTS; i++) {
        for (unsigned v = 0; v < VECTORS; v++) {
            sums[v] += inputs->values[i] * ((const Lanes *)baseline->input[i])[v];
        }
    }
    Lanes lanes = {0};
    for (unsigned v = 0; v < VECTORS; v++) {
        Lanes active = (Lanes)((Mask)sums[v] & (sums[v] > 0));
        ((Lanes *)hidden)[v] = active;
        lanes += active * ((const Lanes *)baseline->output)[v];
    }
    return lanes[0] + lanes[1] + lanes[2] + lanes[3] + lanes[4] + lanes[5] + lanes[6] + lanes[7];
}

float baseline_evaluate(const Rules *rules, const Baseline *baseline, const Position *position) {
    Inputs inputs;
    float hidden[BASELINE_HIDDEN];
    describe(rules, position, &inputs);
    return forward(baseline, &inputs, hidden);
}

static float chance_of(float log_odds) {
    return 1 / (1 + expf(-log_odds));
}

FOR_EACH_CPU static void learn(const Rules *rules, Baseline *baseline, const Position *position,
                               float target, float rate) {
    Inputs inputs;
    float hidden[BASELINE_HIDDEN];
    float blame[BASELINE_HIDDEN];
    describe(rules, position, &inputs);
    float step = rate * (target - chance_of(forward(baseline, &inputs, hidden)));
    for (unsigned unit = 0; unit < BASELINE_HIDDEN; unit++) {
        blame[unit] = hidden[unit] > 0 ? step * baseline->output[unit] : 0;
        baseline->output[unit] += step * hidden[unit];
    }
    for (unsigned i = 0; i < BASELINE_INPUTS; i++) {
        for (unsigned v = 0; v < VECTORS; v++) {
            ((Lanes *)baseline->input[i])[v] += inputs.values[i] * ((Lanes *)blame)[v];
        }
    }
}

static float best_chance(const Rules *rules, const Baseline *baseline, const Position *position,
                         Move *best) {
    float most = -1;
    for (MoveSet moves = legal_moves(rules, position); moves;) {
        Move move = moves_take(&moves);
        Position next = *position;
        play_move(rules, &next, move);
        float chance = position_is_over(&next)
                           ? (float)(position_winner(&next) == (int)position_mover(position))
                           : chance_of(-baseline_evaluate(rules, baseline, &next));
        if (chance > most) {
            most = chance;
            *best = move;
        }
    }
    return most;
}

static void learn_from_a_game(const Rules *rules, Baseline *baseline, Random *random, float rate) {
    Position seen[40];
    float chances[40];
    bool explored[40];
    unsigned count = 0;
    for (Position position = deal_position(rules, (uint32_t)random_next(random));
         !position_is_over(&position); count++) {
        Move move = MOVE_REST;
        MoveSet moves = legal_moves(rules, &position);
        seen[count] = position;
        chances[count] = best_chance(rules, baseline, &position, &move);
        explored[count] = random_below(random, 100) < 8;
        play_move(rules, &position,
                  explored[count] ? moves_nth(moves, random_below(random, moves_count(moves)))
                                  : move);
    }
    float target = 0;
    for (unsigned ply = count; ply-- > 0;) {
        target = explored[ply] || ply + 1 == count ? chances[ply]
                                                   : 0.3F * chances[ply] + 0.7F * (1 - target);
        learn(rules, baseline, &seen[ply], target, rate);
    }
}

void baseline_train(const Rules *rules, Baseline *baseline, unsigned games) {
    Random random = {1};
    for (unsigned unit = 0; unit < BASELINE_HIDDEN; unit++) {
        baseline->output[unit] = ((float)random_below(&random, 2001) - 1000) * 2e-4F;
        for (unsigned i = 0; i < BASELINE_INPUTS; i++) {
            baseline->input[i][unit] = ((float)random_below(&random, 2001) - 1000) * 2e-4F;
        }
    }
    for (unsigned game = 0; game < games; game++) {
        learn_from_a_game(rules, baseline, &random,
                          0.0002F + 0.006F * (float)(games - game) / (float)games);
    }
}
