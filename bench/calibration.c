/* calibration check GAMES NODES LEVEL LEVEL reviews games between two levels, given in tenths, and
 * sorts the chances stated for the side ahead into five bins. For each it prints the count, the
 * mean stated, and the share won.
 *
 * calibration fit GAMES NODES prints the table of coach/chance.c that best fits games between equal
 * and neighbouring levels. */
#include "coach/chance.h"
#include "engine/levels.h"
#include "engine/weights.h"
#include "game/play.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BINS = 5, FIRST_CHECKED_DEAL = 700000, FIRST_FITTED_DEAL = 800000, FITTING_ROUNDS = 60 };

/* A level 6 game takes seconds, so it plays with fewer nodes here. */
enum { MOST_NODES_TO_PLAY = 40000 };

/* A review must search well beyond the players to see their mistakes, as a real one does. */
enum { FIRST_SEARCHING_LEVEL = 5, CLOSER_REVIEW = 8 };

typedef struct {
    Record record;
    Weighing weighing;
} Sample;

static void play_and_weigh(const Coach *coach, uint32_t deal, const Level levels[PLAYERS],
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
    weigh_moves(&reviewer, record, (Progress){0}, &sample->weighing);
}

static void check(const Coach *coach, uint32_t games, const Level levels[PLAYERS]) {
    struct {
        double count, stated, won;
    } bins[BINS] = {0};
    for (uint32_t game = 0; game < games; game++) {
        Sample sample;
        play_and_weigh(coach, FIRST_CHECKED_DEAL + game, levels, &sample);
        Chances chances = chances_in(&sample.record, &sample.weighing, levels);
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

/* How unlikely the forms make the results. */
static double surprise(const Sample *samples, size_t count, const Form table[TOP_LEVEL + 1]) {
    double sum = 0;
    for (const Sample *sample = samples; sample < samples + count; sample++) {
        const Record *record = &sample->record;
        const Form forms[PLAYERS] = {table[level_floor(record->players[0].level)],
                                     table[level_floor(record->players[1].level)]};
        Chances chances = {0};
        fill_chances(record, &sample->weighing, forms, &chances);
        /* Games between equals decide the scatter, and the others the gap between two levels. */
        double weight = record->players[0].level.tenths == record->players[1].level.tenths ? 10 : 1;
        for (unsigned moves = 0; moves < record->move_count; moves++) {
            sum -= weight * log(chance_for(&chances, (unsigned)record->winner, moves) + 1e-3);
        }
    }
    return sum;
}

/* Changes one number at a time, by ever smaller factors, and keeps what helps. */
static void descend(const Sample *samples, size_t count, Form table[TOP_LEVEL + 1]) {
    double least = surprise(samples, count, table);
    for (unsigned round = 0; round < FITTING_ROUNDS; round++) {
        float factor = powf(1 + 0.5F / (float)(1 + round / 4.0), round % 2 ? 1 : -1);
        for (unsigned number = 0; number < 2 * TOP_LEVEL; number++) {
            Form *form = &table[LOWEST_LEVEL + number / 2];
            Form kept = *form;
            *(number % 2 ? &form->slip : &form->scatter) *= factor;
            double now = surprise(samples, count, table);
            *form = now < least ? *form : kept;
            least = fmin(now, least);
        }
    }
}

static void fit(const Coach *coach, uint32_t games) {
    enum { PAIRINGS = 2 * TOP_LEVEL - 1 };
    size_t count = (size_t)games * PAIRINGS;
    Sample *samples = calloc(count, sizeof *samples);
    for (uint32_t i = 0; samples && i < count; i++) {
        unsigned pairing = i / games;
        const Level levels[PLAYERS] = {whole_level(1 + pairing / 2),
                                       whole_level(1 + (pairing + 1) / 2)};
        play_and_weigh(coach, FIRST_FITTED_DEAL + i, levels, &samples[i]);
    }
    Form table[TOP_LEVEL + 1];
    for (unsigned level = LOWEST_LEVEL; level <= TOP_LEVEL; level++) {
        table[level] = form_of(whole_level(level));
    }
    descend(samples, samples ? count : 0, table);
    for (unsigned level = LOWEST_LEVEL; level <= TOP_LEVEL; level++) {
        printf("[%u] = {%.3fF, %.3fF},\n", level, (double)table[level].slip,
               (double)table[level].scatter);
    }
    free(samples);
}

static uint32_t number_in(const char *word) {
    return (uint32_t)strtoul(word, NULL, 10);
}

int main(int argc, char **argv) {
    bool fits = argc == 4 && strcmp(argv[1], "fit") == 0;
    if (!fits && (argc != 6 || strcmp(argv[1], "check") != 0)) {
        fputs("Usage: calibration check GAMES NODES TENTHS TENTHS | fit GAMES NODES\n", stderr);
        return 2;
    }
    Network *network = network_standard();
    Search *search = search_new();
    if (network && search) {
        Coach coach = review_coach(search, network, number_in(argv[3]));
        if (fits) {
            fit(&coach, number_in(argv[2]));
        } else {
            check(&coach, number_in(argv[2]),
                  (Level[]){{number_in(argv[4])}, {number_in(argv[5])}});
        }
    }
    free(network);
    free(search);
    return 0;
}
