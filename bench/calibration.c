/* calibration check GAMES NODES LEVEL LEVEL reviews games between two levels, given in tenths, and
 * sorts the chances stated for the side ahead into five bins. For each it prints the count, the
 * mean stated, and the share won.
 *
 * calibration fit GAMES NODES LEVEL prints the row of coach/chance.c that best fits that level's
 * games against itself. */
#include "coach/chance.h"
#include "engine/levels.h"
#include "engine/weights.h"
#include "game/play.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BINS = 5, FIRST_CHECKED_DEAL = 700000, FIRST_FITTED_DEAL = 800000, VARIANCES_TRIED = 110 };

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

static void check(const Coach *coach, uint32_t games, const Level levels[PLAYERS]) {
    struct {
        double count, stated, won;
    } bins[BINS] = {0};
    for (uint32_t game = 0; game < games; game++) {
        Sample sample;
        play_and_evaluate(coach, FIRST_CHECKED_DEAL + game, levels, &sample);
        Chances chances = chances_in(&sample.record, &sample.evaluation, levels);
        for (unsigned count = 0; count < sample.record.move_count; count++) {
            unsigned ahead = chances.values[count] < 0.5F;
            double stated = chance_for(&chances, ahead, count);
            int bin = (int)fmin((stated - 0.5) * 2 * BINS, BINS - 1);
            bins[bin].count++;
            bins[bin].stated += stated;
            bins[bin].won += sample.record.winner == (int)ahead;
        }
    }
    for (unsigned i = 0; i < BINS; i++) {
        if (bins[i].count > 0) {
            printf("%.0f %.3f %.3f\n", bins[i].count, bins[i].stated / bins[i].count,
                   bins[i].won / bins[i].count);
        }
    }
}

/* The log loss of the games' results under a model. Lower is a better fit. */
static double log_loss(const Sample *samples, size_t count, ErrorModel model) {
    double sum = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        const Record *record = &sample->record;
        Chances chances = {0};
        fill_chances(record, &sample->evaluation, (ErrorModel[]){model, model}, &chances);
        for (unsigned moves = 0; moves < record->move_count; moves++) {
            sum -= log(chance_for(&chances, (unsigned)record->winner, moves) + 1e-3);
        }
    }
    return sum;
}

static float mean_loss(const Sample *samples, size_t count) {
    double lost = 0;
    double moves = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        for (unsigned index = 0; index < sample->record.move_count; index++) {
            lost += points_lost(&sample->evaluation, index);
        }
        moves += sample->record.move_count;
    }
    return (float)(lost / moves);
}

/* The mean loss is measured directly. The variance is the one with the lowest log loss. */
static ErrorModel best_model(const Sample *samples, size_t count) {
    ErrorModel best = {mean_loss(samples, count), 0.001F};
    ErrorModel model = best;
    for (unsigned step = 0; step < VARIANCES_TRIED; step++) {
        model.variance *= 1.1F;
        best = log_loss(samples, count, model) < log_loss(samples, count, best) ? model : best;
    }
    return best;
}

static void fit(const Coach *coach, uint32_t games, Level level) {
    Sample *samples = calloc(games, sizeof *samples);
    for (uint32_t i = 0; samples && i < games; i++) {
        play_and_evaluate(coach, FIRST_FITTED_DEAL + i, (Level[]){level, level}, &samples[i]);
    }
    ErrorModel model = best_model(samples, samples ? games : 0);
    printf("[%u] = {%.3fF, %.3fF},\n", level_floor(level), (double)model.mean_loss,
           (double)model.variance);
    free(samples);
}

static uint32_t number_in(const char *word) {
    return (uint32_t)strtoul(word, NULL, 10);
}

int main(int argc, char **argv) {
    bool fits = argc == 5 && strcmp(argv[1], "fit") == 0;
    if (!fits && (argc != 6 || strcmp(argv[1], "check") != 0)) {
        fputs("Usage: calibration check GAMES NODES TENTHS TENTHS | fit GAMES NODES TENTHS\n",
              stderr);
        return 2;
    }
    Network *network = network_standard();
    Search *search = search_new();
    if (network && search) {
        Coach coach = review_coach(search, network, number_in(argv[3]));
        if (fits) {
            fit(&coach, number_in(argv[2]), (Level){number_in(argv[4])});
        } else {
            check(&coach, number_in(argv[2]),
                  (Level[]){{number_in(argv[4])}, {number_in(argv[5])}});
        }
    }
    network_free(network);
    free(search);
    return 0;
}
