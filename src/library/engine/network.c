#include "engine/network.h"

#include "support/aligned.h"

#include <stdlib.h>
#include <string.h>

Network *network_new(const Rules *rules) {
    InputLayout layout = input_layout(rules);
    size_t size = sizeof(Network) + layout.row_count * sizeof(Row);
    Network *network = aligned_alloc(_Alignof(Network), size);
    if (network) {
        memset(network, 0, size);
        network->rules = *rules;
        network->layout = layout;
        network->forward = fastest_forward();
    }
    return network;
}

void network_free(Network *network) {
    aligned_free(network);
}

/* Sets FOR_BOTH to 3/4 of the win output plus 1/2 of the points output. The points output is about
 * half the size of the log-odds, so the sum is still on the scale of log-odds. */
void network_blend(Network *network) {
    for (unsigned phase = 0; phase < PHASES; phase++) {
        for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
            int win = network->outputs[FOR_WIN][phase].units[unit];
            int points = network->outputs[FOR_POINTS][phase].units[unit];
            network->outputs[FOR_BOTH][phase].units[unit] = (int16_t)((3 * win + 2 * points) / 4);
        }
    }
}

static int final_score(const Position *position) {
    unsigned winner = (unsigned)position_leader(position);
    uint32_t margin = position->players[winner].score - position->players[winner ^ 1].score;
    /* A wipe-out beats any margin, and a quick one beats a slow one. */
    margin = position_has_wipe_out(position)   ? MAX_MARGIN - position->ply
             : margin < MAX_MARGIN - MAX_PLIES ? margin
                                               : MAX_MARGIN - MAX_PLIES;
    return (SCORE_WON + (int)margin) * (winner == position_mover(position) ? 1 : -1);
}

static int clamp_undecided(int64_t score) {
    return score > MAX_UNDECIDED_SCORE    ? MAX_UNDECIDED_SCORE
           : score < -MAX_UNDECIDED_SCORE ? -MAX_UNDECIDED_SCORE
                                          : (int)score;
}

static int final_lead(const Network *network, const Position *position) {
    unsigned mover = position_mover(position);
    int64_t lead = (int64_t)position->players[mover].score - position->players[mover ^ 1].score;
    int tie_break = position_leader(position) == (int)mover ? SCORE_TIE_BREAK : -SCORE_TIE_BREAK;
    return lead == 0 ? tie_break : clamp_undecided(lead * SCORE_POINT / network->layout.point);
}

int evaluate_after(const Network *network, const Position *position, Aim aim, LastPass *last) {
    if (position_is_over(position)) {
        return aim == FOR_POINTS && !position_has_wipe_out(position) ? final_lead(network, position)
                                                                     : final_score(position);
    }
    Inputs inputs;
    describe_position(&network->rules, &network->layout, position, &inputs);
    const Row *output = &network->outputs[aim][inputs.phase];
    int sum = last && network->forward == forward_vectors
                  ? forward_by_changes(network->rows, output, &inputs, last)
                  : network->forward(network->rows, output, &inputs);
    return clamp_undecided(sum / (HIDDEN_ONE * OUTPUT_ONE / SCORE_ONE));
}

float points_of_score(const Network *network, int score) {
    float points = !is_decided(score) ? (float)score * POINTS_IN_ONE / SCORE_ONE
                   : score > 0        ? WIPE_OUT_POINTS
                                      : -WIPE_OUT_POINTS;
    return points * (float)network->layout.point;
}

/* The logistic function, using only basic arithmetic. exp() differs between C libraries, and
 * training must give the same bits everywhere. It computes e^x as (e^(x/64))^64, with a short
 * Taylor series for the inner term. */
float chance_of(float log_odds) {
    float x = (log_odds > 30 ? -30 : log_odds < -30 ? 30 : -log_odds) / 64;
    float power = 1 + x * (1 + x * (0.5F + x * (1.0F / 6 + x * (1.0F / 24))));
    for (int i = 0; i < 6; i++) {
        power *= power;
    }
    return 1 / (1 + power);
}
