/* Training goes in rounds. While the learner studies the last round's games, the next round is
 * played with the weights as they stood before. Neither waits on the other's progress, so the
 * work spreads over threads and still depends only on the seed. */
#include "engine/train.h"

#include "engine/candidates.h"
#include "engine/learner.h"
#include "game/deal.h"
#include "game/play.h"

#include <stdlib.h>

enum { BATCHES = 32, GAMES_PER_BATCH = 8, GAMES_PER_ROUND = BATCHES * GAMES_PER_BATCH };

/* How often, in percent, a move is made at random: usually, and in one game of eight. Search looks
 * at many poor positions, and so do reviews, so the network must know them too. */
enum { USUAL_CARELESSNESS = 15, GREAT_CARELESSNESS = 40 };

static const float first_rate = 0.01F;
static const float last_rate = 0.0001F;
static const float lambda = 0.55F;

typedef struct {
    Lesson lessons[GAMES_PER_BATCH * MAX_PLIES];
    unsigned count;
} Batch;

typedef struct {
    const Training *training;
    Network *network;
    Learner *learner;
    uint32_t round;
    uint32_t rounds;
    Batch batches[2][BATCHES]; /* One half is being played while the other is studied. */
} Trainer;

static int best_reply(const Network *network, const Position *position, Move *best) {
    int most = -2 * SCORE_WON;
    for (MoveSet moves = sensible_moves(position, legal_moves(&network->rules, position)); moves;) {
        Move move = moves_take(&moves);
        Position next = *position;
        play_move(&network->rules, &next, move);
        int score = -evaluate(network, &next);
        if (score > most) {
            most = score;
            *best = move;
        }
    }
    return most;
}

static void play_game(const Network *network, Random *random, Batch *batch) {
    const Rules *rules = &network->rules;
    Lesson *lessons = &batch->lessons[batch->count];
    bool explored[MAX_PLIES];
    unsigned count = 0;
    unsigned carelessness = random_below(random, 8) == 0 ? GREAT_CARELESSNESS : USUAL_CARELESSNESS;
    for (Position position = deal_position(rules, (uint32_t)random_next(random));
         !position_is_over(&position); count++) {
        Move move = MOVE_REST;
        describe_position(rules, &network->layout, &position, &lessons[count].inputs);
        lessons[count].target = chance_of((float)best_reply(network, &position, &move) / SCORE_ONE);
        explored[count] = random_below(random, 100) < carelessness;
        if (explored[count]) {
            MoveSet moves = legal_moves(rules, &position);
            moves = random_below(random, 4) == 0 ? moves : sensible_moves(&position, moves);
            move = moves_nth(moves, random_below(random, moves_count(moves)));
        }
        play_move(rules, &position, move);
    }
    /* A position's target leans on how the game went on, unless a random move cut the thread. */
    for (unsigned next = count; next-- > 1;) {
        if (!explored[next - 1]) {
            lessons[next - 1].target +=
                lambda * (1 - lessons[next].target - lessons[next - 1].target);
        }
    }
    batch->count += count;
}

static void play_batch(Trainer *trainer, size_t index) {
    Batch *batch = &trainer->batches[trainer->round % 2][index];
    Random random =
        random_stream(trainer->training->seed, 1 + (uint64_t)trainer->round * BATCHES + index);
    batch->count = 0;
    for (unsigned game = 0; trainer->round < trainer->rounds && game < GAMES_PER_BATCH; game++) {
        play_game(trainer->network, &random, batch);
    }
}

/* Taking one lesson from each batch in turn keeps those of one game apart. */
static void study_round(Trainer *trainer) {
    const Batch *batches = trainer->batches[(trainer->round + 1) % 2];
    float left = (float)(trainer->rounds - trainer->round) / (float)trainer->rounds;
    float rate = last_rate + (first_rate - last_rate) * left;
    for (unsigned lesson = 0; lesson < GAMES_PER_BATCH * trainer->network->rules.tables.last_ply;
         lesson++) {
        for (unsigned index = 0; index < BATCHES; index++) {
            const Batch *batch = &batches[index];
            if (lesson < batch->count) {
                learner_study(trainer->learner,
                              &batch->lessons[(lesson + index * 7) % batch->count], rate);
            }
        }
    }
}

/* The longest task goes first. */
static void run_task(void *trainer, size_t index) {
    if (index == 0) {
        study_round(trainer);
    } else {
        play_batch(trainer, index - 1);
    }
}

ub_status train(Network *network, const Training *training) {
    Random random = random_stream(training->seed, 0);
    Trainer *trainer = calloc(1, sizeof *trainer);
    Learner *learner = learner_new(&network->layout, &random);
    ub_status status = trainer && learner ? UB_OK : UB_NO_MEMORY;
    if (status == UB_OK) {
        trainer->training = training;
        trainer->network = network;
        trainer->learner = learner;
        trainer->rounds = (training->games - 1) / GAMES_PER_ROUND + 1;
        learner_export(learner, network);
    }
    for (; status == UB_OK && trainer->round <= trainer->rounds; trainer->round++) {
        run_tasks(training->runner, run_task, trainer, 1 + BATCHES);
        learner_export(learner, network);
        report_progress(training->progress, (double)trainer->round / trainer->rounds);
    }
    free(learner);
    free(trainer);
    return status;
}
