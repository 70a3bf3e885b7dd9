/* The `engine` and `train` commands. */
#include "ugi/engine.h"
#include "cli/inputs.h"
#include "cli/run.h"
#include "computer/weights.h"
#include "engine/levels.h"
#include "engine/train.h"
#include "engine/weights.h"
#include "system/file.h"
#include "system/threads.h"
#include "terminal/progress.h"

#include <stdlib.h>

enum { MAX_TRAINING_GAMES = 1000000000 };

bool run_engine(const Args *args, Error *error) {
    Rules rules;
    Level level = whole_level(TOP_LEVEL);
    const char *typed = args->options[OPTION_LEVEL];
    if (typed && !level_read(span_trim(span_of(typed)), &level)) {
        return fail(error, ERROR_USAGE, "--level must be a number " LEVEL_RANGE ", not '%.40s'",
                    typed);
    }
    return read_rules(args, &rules, error) && ugi_serve(&rules, level, stdin, stdout, error);
}

/* The file that was named, or else the one in the cache that the computer reads. */
static bool choose_weights_file(const Args *args, const Rules *rules, Text *path, Error *error) {
    if (args->word_count > 0) {
        text_add(path, args->words[0]);
    } else if (has_built_in_weights(rules)) {
        return fail(error, ERROR_USAGE,
                    "train needs FILE, since the standard game's weights are built in");
    } else if (!cache_path(rules, THOROUGH, path) || !file_make_parents(text_string(path))) {
        return refuse(error,
                      "there is no cache folder to write to: set XDG_CACHE_HOME, or give FILE");
    }
    return succeeded(path->status, error) && file_can_replace(text_string(path), error);
}

static bool train_into(const char *path, const Rules *rules, Training training, Error *error) {
    ProgressBar bar;
    training.progress = progress_start(&bar, "Training", 0);
    Network *network = network_new(rules);
    Text weights = {.status = network ? train(network, &training) : UB_NO_MEMORY};
    progress_finish(&bar);
    if (weights.status == UB_OK) {
        network_write(network, &weights);
    }
    bool ok = file_replace(path, &weights, error);
    text_free(&weights);
    network_free(network);
    return ok;
}

bool run_train(const Args *args, Error *error) {
    Rules rules;
    uint32_t games = STANDARD_TRAINING_GAMES;
    uint32_t seed = 0;
    uint32_t jobs = 0;
    if (!option_number(args, OPTION_GAMES, 1, MAX_TRAINING_GAMES, &games, error) ||
        !read_seed_and_jobs(args, &seed, &jobs, error) || !read_rules(args, &rules, error)) {
        return false;
    }
    ThreadRunner threads = thread_runner(jobs);
    Training training = {.seed = seed,
                         .games = games,
                         .searched_games = games / GAMES_PER_SEARCHED_GAME,
                         .runner = &threads.runner};
    Text path = {0};
    bool ok = choose_weights_file(args, &rules, &path, error) &&
              train_into(text_string(&path), &rules, training, error);
    text_free(&path);
    return ok;
}
