#include "computer/weights.h"

#include "engine/train.h"
#include "engine/weights.h"
#include "game/rules_hash.h"
#include "system/file.h"

#include <inttypes.h>
#include <stdlib.h>

enum { MAX_WEIGHTS_BYTES = 1 << 22 };

bool cache_path(const Rules *rules, Effort effort, Text *path) {
    char name[48];
    snprintf(name, sizeof name, "%016" PRIx64 "%s.weights", rules_hash(rules),
             effort == QUICK ? "-quick" : "");
    return file_user_path("XDG_CACHE_HOME", ".cache", name, path);
}

bool has_built_in_weights(const Rules *rules) {
    Rules standard;
    rules_standard(&standard);
    return rules_hash(rules) == rules_hash(&standard);
}

/* Returns false if the file is missing, damaged or from another version. The caller then trains
 * again. */
static bool read_cached(Network *network, Effort effort) {
    Text path = {0};
    Text bytes = {0};
    Error ignored;
    bool found = cache_path(&network->rules, effort, &path) &&
                 file_read(text_string(&path), MAX_WEIGHTS_BYTES, &bytes, &ignored) &&
                 network_read(network, (Span){text_string(&bytes), bytes.length});
    text_free(&path);
    text_free(&bytes);
    return found;
}

static void write_cached(const Network *network, Effort effort) {
    Text path = {0};
    Text bytes = {0};
    Error ignored; /* If the cache cannot be written, the next run just trains again. */
    network_write(network, &bytes);
    if (cache_path(&network->rules, effort, &path) && file_make_parents(text_string(&path))) {
        file_replace(text_string(&path), &bytes, &ignored);
    }
    text_free(&path);
    text_free(&bytes);
}

Network *network_for(const Rules *rules, Effort effort, Runner *runner, Progress progress) {
    Network *network = network_new(rules);
    if (!network || network_read_built_in(network) || read_cached(network, THOROUGH) ||
        (effort == QUICK && read_cached(network, QUICK))) {
        return network;
    }
    Training training =
        training_of_moves(rules, effort == QUICK ? QUICK_TRAINING_MOVES : THOROUGH_TRAINING_MOVES);
    training.runner = runner;
    training.progress = progress;
    if (train(network, &training) != UB_OK) {
        network_free(network);
        return NULL;
    }
    write_cached(network, effort);
    return network;
}

void write_weights_for(const Rules *rules, Effort effort, Runner *runner, Progress progress,
                       Text *bytes) {
    Network *network = network_for(rules, effort, runner, progress);
    if (network) {
        network_write(network, bytes);
    } else {
        text_fail(bytes, UB_NO_MEMORY);
    }
    network_free(network);
}
