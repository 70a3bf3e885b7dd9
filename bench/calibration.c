/* Measures and fits the coach's chances of winning. Levels are given in tenths.
 *
 * calibration play FILE FIRST_DEAL GAMES NODES LEVEL LEVEL reviews games between two levels, and
 * adds them to a file.
 *
 * calibration check FILE sorts the chances stated for the side ahead into five bins. For each it
 * prints the count, the mean stated, and the share won.
 *
 * calibration fit FILE prints the rows of coach/chance.c that best fit the games. */
#include "coach/chance.h"
#include "engine/levels.h"
#include "engine/weights.h"
#include "game/play.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BINS = 5, MOST_SAMPLES = 20000, FITTING_ROUNDS = 40 };

/* A level 6 game takes seconds, so it plays with fewer nodes here. */
enum { MOST_NODES_TO_PLAY = 40000 };

/* A review must search well beyond the players to see their mistakes, as a real one does. */
enum { FIRST_SEARCHING_LEVEL = 5, CLOSER_REVIEW = 8 };

typedef struct {
    Record record;
    Evaluation evaluation;
} Sample;

static void play_and_evaluate(const Coach *coach, uint32_t deal, const Level levels[PLAYERS],
                              Sample *sample) {
    Record *record = &sample->record;
    *record = record_new(&coach->network->rules, deal);
    record->players[0] = computer_seat(levels[deal % PLAYERS]);
    record->players[1] = computer_seat(levels[(deal + 1) % PLAYERS]);
    for (Position position = record->start; !position_is_over(&position);) {
        Level level = record->players[position_mover(&position)].level;
        Move move = search_at_level(coach->search, coach->network, &position, level,
                                    &(Limits){.nodes = MOST_NODES_TO_PLAY})
                        .line.moves[0];
        play_move(record->rules, &position, move);
        record_add(record, move, &position);
    }
    Coach reviewer = *coach;
    reviewer.nodes *= level_floor(levels[1]) >= FIRST_SEARCHING_LEVEL ? CLOSER_REVIEW : 1;
    Error error;
    if (!evaluate_game(&reviewer, record, (Progress){0}, &sample->evaluation, &error)) {
        fprintf(stderr, "calibration: %s\n", error.message);
        exit(EXIT_FAILURE);
    }
}

typedef struct {
    Sample *items;
    size_t count;
} Samples;

static void check(Samples samples) {
    struct {
        double count, stated, won;
    } bins[BINS] = {0};
    for (const Sample *sample = samples.items; sample < samples.items + samples.count; sample++) {
        Chances chances = chances_in(&sample->record, &sample->evaluation, (Level[PLAYERS]){0});
        for (unsigned count = 0; count < sample->record.move_count; count++) {
            unsigned ahead = chances.values[count] < 0.5F;
            double stated = chance_for(&chances, ahead, count);
            int bin = (int)fmin((stated - 0.5) * 2 * BINS, BINS - 1);
            bins[bin].count++;
            bins[bin].stated += stated;
            bins[bin].won += sample->record.winner == (int)ahead;
        }
    }
    for (unsigned i = 0; i < BINS; i++) {
        if (bins[i].count > 0) {
            printf("%.0f %.3f %.3f\n", bins[i].count, bins[i].stated / bins[i].count,
                   bins[i].won / bins[i].count);
        }
    }
}

typedef struct {
    ErrorModel levels[TOP_LEVEL + 2];
} Models;

/* The log loss of the games' results. Lower is a better fit. */
static double log_loss(Samples samples, const Models *models) {
    double sum = 0;
    for (const Sample *sample = samples.items; sample < samples.items + samples.count; sample++) {
        const Record *record = &sample->record;
        ErrorModel both[PLAYERS];
        for (unsigned player = 0; player < PLAYERS; player++) {
            Level level = record->players[player].level;
            const ErrorModel *below = &models->levels[level_floor(level)];
            both[player] =
                error_model_between(below, below + 1, (float)(level.tenths % TENTHS) / TENTHS);
        }
        Chances chances = {0};
        fill_chances(record, &sample->evaluation, both, &chances);
        for (unsigned moves = 0; moves < record->move_count; moves++) {
            sum -= log(chance_for(&chances, (unsigned)record->winner, moves) + 1e-3);
        }
    }
    return sum;
}

/* Moves one of the models' numbers up or down by a step, if that fits better. */
static void adjust(Samples samples, Models *models, float *number, float step, double *loss) {
    float best = *number;
    const float tries[] = {best * (1 + step) + step / 100, best / (1 + step)};
    for (size_t i = 0; i < sizeof tries / sizeof *tries; i++) {
        *number = tries[i];
        double tried = log_loss(samples, models);
        best = tried < *loss ? *number : best;
        *loss = fmin(*loss, tried);
    }
    *number = best;
}

/* It starts from the present rows, and takes smaller steps in each round. */
static void fit(Samples samples) {
    Models models = {0};
    for (unsigned level = 1; level <= TOP_LEVEL; level++) {
        models.levels[level] = error_model_of(whole_level(level));
    }
    double loss = log_loss(samples, &models);
    for (unsigned round = 0; round < FITTING_ROUNDS; round++) {
        float step = powf(0.9F, (float)round);
        for (ErrorModel *model = &models.levels[1]; model <= &models.levels[TOP_LEVEL]; model++) {
            adjust(samples, &models, &model->mean_loss, step / 4, &loss);
            adjust(samples, &models, &model->variance, step, &loss);
            adjust(samples, &models, &model->steadiness, 2 * step, &loss);
            adjust(samples, &models, &model->large_lead_bonus, 2 * step, &loss);
        }
    }
    for (unsigned level = 1; level <= TOP_LEVEL; level++) {
        const ErrorModel *model = &models.levels[level];
        printf("[%u] = {%.3fF, %.3fF, %.2fF, %.2fF},\n", level, (double)model->mean_loss,
               (double)model->variance, (double)model->steadiness, (double)model->large_lead_bonus);
    }
}

static uint32_t number_in(const char *word) {
    return (uint32_t)strtoul(word, NULL, 10);
}

/* `words` are FIRST_DEAL GAMES NODES LEVEL LEVEL. */
static bool play(const Network *network, FILE *file, char **words) {
    Search *search = search_new();
    Coach coach = review_coach(search, network, number_in(words[2]));
    const Level levels[PLAYERS] = {{number_in(words[3])}, {number_in(words[4])}};
    bool ok = search != NULL;
    for (uint32_t game = 0; ok && game < number_in(words[1]); game++) {
        Sample sample;
        play_and_evaluate(&coach, number_in(words[0]) + game, levels, &sample);
        ok = fwrite(&sample, sizeof sample, 1, file) == 1;
    }
    free(search);
    return ok;
}

static bool study(const Network *network, FILE *file, void (*print)(Samples)) {
    Samples samples = {.items = calloc(MOST_SAMPLES, sizeof(Sample))};
    if (!samples.items) {
        return false;
    }
    samples.count = fread(samples.items, sizeof(Sample), MOST_SAMPLES, file);
    for (size_t i = 0; i < samples.count; i++) {
        samples.items[i].record.rules = &network->rules; /* The stored pointer is stale. */
    }
    print(samples);
    free(samples.items);
    return samples.count > 0;
}

int main(int argc, char **argv) {
    bool plays = argc == 8 && strcmp(argv[1], "play") == 0;
    bool fits = argc == 3 && strcmp(argv[1], "fit") == 0;
    if (!plays && !fits && (argc != 3 || strcmp(argv[1], "check") != 0)) {
        fputs("Usage: calibration play FILE FIRST_DEAL GAMES NODES TENTHS TENTHS | check FILE | "
              "fit FILE\n",
              stderr);
        return 2;
    }
    Network *network = network_standard();
    FILE *file = fopen(argv[2], plays ? "ab" : "rb");
    bool ok = network && file &&
              (plays ? play(network, file, argv + 3) : study(network, file, fits ? fit : check));
    ok = file && fclose(file) == 0 && ok;
    network_free(network);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
