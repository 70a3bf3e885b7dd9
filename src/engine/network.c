#include "engine/network.h"

#include "engine/built_in.h"
#include "game/rules_hash.h"

#include <stdlib.h>
#include <string.h>

/* A file of weights is this mark, the rules' hash, the weights and a checksum, all little-endian.
 * The digit is the format, which changes with any change to the inputs. */
static const char file_mark[] = "UBWEIGH1";
enum { WORD = 8 };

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

static size_t weight_count(const Network *network) {
    return ((size_t)PHASES + network->layout.row_count) * HIDDEN_UNITS;
}

static int16_t *weight_at(const Network *network, size_t index) {
    size_t row = index / HIDDEN_UNITS;
    const Row *found = row < PHASES ? &network->outputs[row] : &network->rows[row - PHASES];
    return (int16_t *)&found->units[index % HIDDEN_UNITS];
}

static void write_number(Text *bytes, uint64_t number, size_t size) {
    for (size_t i = 0; i < size; i++) {
        text_add_bytes(bytes, &(char){(char)(number >> 8 * i)}, 1);
    }
}

static uint64_t read_number(const char *bytes, size_t size) {
    uint64_t number = 0;
    for (size_t i = 0; i < size; i++) {
        number |= (uint64_t)(uint8_t)bytes[i] << 8 * i;
    }
    return number;
}

void network_write(const Network *network, Text *bytes) {
    text_add(bytes, file_mark);
    write_number(bytes, rules_hash(&network->rules), WORD);
    for (size_t i = 0; i < weight_count(network); i++) {
        write_number(bytes, (uint16_t)*weight_at(network, i), sizeof(int16_t));
    }
    write_number(bytes, span_hash((Span){text_string(bytes), bytes->length}), WORD);
}

bool network_read(Network *network, Span bytes) {
    size_t checked = 2 * WORD + weight_count(network) * sizeof(int16_t);
    if (bytes.length != checked + WORD || memcmp(bytes.start, file_mark, WORD) != 0 ||
        read_number(bytes.start + WORD, WORD) != rules_hash(&network->rules) ||
        read_number(bytes.start + checked, WORD) != span_hash((Span){bytes.start, checked})) {
        return false;
    }
    for (size_t i = 0; i < weight_count(network); i++) {
        *weight_at(network, i) =
            (int16_t)read_number(bytes.start + 2 * WORD + i * sizeof(int16_t), sizeof(int16_t));
    }
    return true;
}

bool network_read_built_in(Network *network) {
    return network_read(network,
                        (Span){(const char *)built_in_weights[0].bytes, built_in_weights[0].size});
}

Network *network_standard(void) {
    Rules rules;
    rules_standard(&rules);
    Network *network = network_new(&rules);
    if (network && !network_read_built_in(network)) {
        free(network);
        return NULL;
    }
    return network;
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

int evaluate(const Network *network, const Position *position) {
    if (position_is_over(position)) {
        return final_score(position);
    }
    Inputs inputs;
    describe_position(&network->rules, &network->layout, position, &inputs);
    int score = network->forward(network->rows, &network->outputs[inputs.phase], &inputs) /
                (HIDDEN_ONE * OUTPUT_ONE / SCORE_ONE);
    return score > SCORE_SURE ? SCORE_SURE : score < -SCORE_SURE ? -SCORE_SURE : score;
}

/* The logistic function from plain arithmetic, since exp() differs between C libraries and training
 * must give the same bits everywhere: e^x is (e^(x/64))^64, and the inner one is a short series. */
float chance_of(float log_odds) {
    float x = (log_odds > 30 ? -30 : log_odds < -30 ? 30 : -log_odds) / 64;
    float power = 1 + x * (1 + x * (0.5F + x * (1.0F / 6 + x * (1.0F / 24))));
    for (int i = 0; i < 6; i++) {
        power *= power;
    }
    return 1 / (1 + power);
}
