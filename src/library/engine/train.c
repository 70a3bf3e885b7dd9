/* Training goes in rounds. While one task learns from the last round's games, the others play the
 * next round with the weights from before that. No task reads what another is writing, so they can
 * run on any number of threads, and the result depends only on the seed. */
#include "engine/train.h"

#include "engine/learner.h"
#include "engine/self_play.h"
#include "support/aligned.h"

#include <stdlib.h>

enum { BATCHES = 32, GAMES_PER_BATCH = 8, GAMES_PER_ROUND = BATCHES * GAMES_PER_BATCH };

static const float first_rate = 0.01F;
static const float first_searched_rate = 0.003F;
static const float last_rate = 0.0001F;

typedef struct {
    Example examples[GAMES_PER_BATCH * MAX_PLIES];
    unsigned count;
} Batch;

typedef struct {
    const Training *training;
    Network *network;
    Learner *learner;
    uint32_t round;
    uint32_t quick_rounds;
    uint32_t rounds;
    Search *searches[BATCHES];
    Batch batches[2][BATCHES]; /* One half is being played while the other is learned from. */
} Trainer;

static void play_batch(Trainer *trainer, size_t index) {
    Batch *batch = &trainer->batches[trainer->round % 2][index];
    Random random =
        random_stream(trainer->training->seed, 1 + (uint64_t)trainer->round * BATCHES + index);
    batch->count = 0;
    for (unsigned game = 0; trainer->round < trainer->rounds && game < GAMES_PER_BATCH; game++) {
        Search *search = trainer->round < trainer->quick_rounds ? NULL : trainer->searches[index];
        batch->count +=
            play_for_examples(trainer->network, search, &random, batch->examples + batch->count);
    }
}

/* The learning rate falls linearly through the quick rounds, and again through the searched
 * ones. */
static float rate_of_round(const Trainer *trainer) {
    bool is_quick = trainer->round <= trainer->quick_rounds;
    uint32_t searched = trainer->rounds - trainer->quick_rounds;
    float between = searched > 0 ? first_searched_rate : last_rate;
    float from = is_quick ? first_rate : between;
    float to = is_quick ? between : last_rate;
    float left =
        is_quick ? (float)(trainer->quick_rounds - trainer->round) / (float)trainer->quick_rounds
                 : (float)(trainer->rounds - trainer->round) / (float)searched;
    return to + (from - to) * left;
}

/* Takes one example from each batch in turn, so that consecutive examples come from different
 * games. */
static void learn_from_round(Trainer *trainer) {
    const Batch *batches = trainer->batches[(trainer->round + 1) % 2];
    float rate = rate_of_round(trainer);
    for (unsigned example = 0; example < GAMES_PER_BATCH * trainer->network->rules.tables.last_ply;
         example++) {
        for (unsigned index = 0; index < BATCHES; index++) {
            const Batch *batch = &batches[index];
            if (example < batch->count) {
                learner_step(trainer->learner,
                             &batch->examples[(example + index * 7) % batch->count], rate);
            }
        }
    }
}

/* Learning is task 0, so that the longest task starts first. */
static void run_task(void *trainer, size_t index) {
    if (index == 0) {
        learn_from_round(trainer);
    } else {
        play_batch(trainer, index - 1);
    }
}

ub_status train(Network *network, const Training *training) {
    Random random = random_stream(training->seed, 0);
    Trainer *trainer = calloc(1, sizeof *trainer);
    Learner *learner = learner_new(&network->layout, &random);
    ub_status status = trainer && learner ? UB_OK : UB_NO_MEMORY;
    for (unsigned i = 0; status == UB_OK && training->searched_games > 0 && i < BATCHES; i++) {
        trainer->searches[i] = search_new_small();
        status = trainer->searches[i] ? UB_OK : UB_NO_MEMORY;
    }
    if (status == UB_OK) {
        trainer->training = training;
        trainer->network = network;
        trainer->learner = learner;
        trainer->quick_rounds = (training->games - 1) / GAMES_PER_ROUND + 1;
        trainer->rounds = trainer->quick_rounds +
                          (training->searched_games + GAMES_PER_ROUND - 1) / GAMES_PER_ROUND;
        learner_export(learner, network);
    }
    for (; status == UB_OK && trainer->round <= trainer->rounds; trainer->round++) {
        run_tasks(training->runner, run_task, trainer, 1 + BATCHES);
        learner_export(learner, network);
        report_progress(training->progress, (double)trainer->round / trainer->rounds);
    }
    for (unsigned i = 0; trainer && i < BATCHES; i++) {
        free(trainer->searches[i]);
    }
    aligned_free(learner);
    free(trainer);
    return status;
}
