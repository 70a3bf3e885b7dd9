/* A file of weights holds an 8-byte magic string, the rules' hash, the output weights, the input
 * rows and a checksum, all little-endian. The magic string ends with the format's number, which
 * must go up whenever the inputs change. */
#include "engine/weights.h"

#include "engine/built_in.h"
#include "game/rules_hash.h"

#include <stdlib.h>
#include <string.h>

enum { WORD = 8 };

typedef struct {
    const char *magic;
    unsigned aims; /* How many sets of output weights it has, starting with FOR_WIN. */
    unsigned rows;
    unsigned units;
} Format;

static Format latest_format(const Network *network) {
    return (Format){"UBWEIGH2", 2, network->layout.row_count, HIDDEN_UNITS};
}

/* Format 1 has fewer rows and hidden units. It loads into the first ones, and the rest stay
 * zero. */
static Format format_1(const Network *network) {
    return (Format){"UBWEIGH1", 1, network->layout.format_1_row_count, 96};
}

static size_t weight_count(Format format) {
    return ((size_t)format.aims * PHASES + format.rows) * format.units;
}

static int16_t *weight_at(const Network *network, Format format, size_t index) {
    size_t row = index / format.units;
    size_t outputs = (size_t)format.aims * PHASES;
    const Row *found = row < outputs ? &network->outputs[FOR_WIN + row / PHASES][row % PHASES]
                                     : &network->rows[row - outputs];
    return (int16_t *)&found->units[index % format.units];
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
    Format format = latest_format(network);
    text_add(bytes, format.magic);
    write_number(bytes, rules_hash(&network->rules), WORD);
    for (size_t i = 0; i < weight_count(format); i++) {
        write_number(bytes, (uint16_t)*weight_at(network, format, i), sizeof(int16_t));
    }
    write_number(bytes, span_hash((Span){text_string(bytes), bytes->length}), WORD);
}

static bool read_format(Network *network, Format format, Span bytes) {
    size_t checked = 2 * WORD + weight_count(format) * sizeof(int16_t);
    if (bytes.length != checked + WORD || memcmp(bytes.start, format.magic, WORD) != 0 ||
        read_number(bytes.start + WORD, WORD) != rules_hash(&network->rules) ||
        read_number(bytes.start + checked, WORD) != span_hash((Span){bytes.start, checked})) {
        return false;
    }
    memset(network->outputs, 0, sizeof network->outputs);
    memset(network->rows, 0, network->layout.row_count * sizeof(Row));
    for (size_t i = 0; i < weight_count(format); i++) {
        *weight_at(network, format, i) =
            (int16_t)read_number(bytes.start + 2 * WORD + i * sizeof(int16_t), sizeof(int16_t));
    }
    return true;
}

/* Format 1 has only the win output. That is used alone for play, and half of it estimates the
 * points. */
static void guess_points(Network *network) {
    for (unsigned phase = 0; phase < PHASES; phase++) {
        const Row *win = &network->outputs[FOR_WIN][phase];
        network->outputs[FOR_BOTH][phase] = *win;
        for (unsigned unit = 0; unit < HIDDEN_UNITS; unit++) {
            network->outputs[FOR_POINTS][phase].units[unit] = (int16_t)(win->units[unit] / 2);
        }
    }
}

bool network_read(Network *network, Span bytes) {
    if (read_format(network, latest_format(network), bytes)) {
        network_blend(network);
    } else if (read_format(network, format_1(network), bytes)) {
        guess_points(network);
    } else {
        return false;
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
        network_free(network);
        return NULL;
    }
    return network;
}
