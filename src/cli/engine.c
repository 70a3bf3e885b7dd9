/* The `engine` and `train` commands. */
#include "ugi/engine.h"
#include "cli/commands.h"
#include "cli/inputs.h"
#include "engine/levels.h"
#include "engine/train.h"
#include "system/file.h"
#include "system/progress.h"
#include "system/threads.h"

#include <stdlib.h>

enum { MAX_TRAINING_GAMES = 1000000000 };

bool run_engine(const Args *args, Error *error) {
    Rules rules;
    uint32_t level = TOP_LEVEL;
    return read_rules(args, &rules, error) &&
           option_number(args, OPTION_LEVEL, LOWEST_LEVEL, TOP_LEVEL, &level, error) &&
           ugi_serve(&rules, level, stdin, stdout, error);
}

bool run_train(const Args *args, Error *error) {
    Rules rules;
    rules_standard(&rules);
    uint32_t games = STANDARD_TRAINING_GAMES;
    uint32_t seed = 0;
    uint32_t jobs = 0;
    if (!option_number(args, OPTION_GAMES, 1, MAX_TRAINING_GAMES, &games, error) ||
        !read_seed_and_jobs(args, &seed, &jobs, error) ||
        !file_can_replace(args->words[0], error)) {
        return false;
    }
    ThreadRunner threads = thread_runner(jobs);
    ProgressBar bar;
    Training training = {seed, games, &threads.runner, progress_start(&bar, "Training", 0)};
    Network *network = network_new(&rules);
    Text weights = {.status = network ? train(network, &training) : UB_NO_MEMORY};
    progress_finish(&bar);
    if (weights.status == UB_OK) {
        network_write(network, &weights);
    }
    bool ok = file_replace(args->words[0], &weights, error);
    text_free(&weights);
    free(network);
    return ok;
}
