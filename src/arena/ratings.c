/* The ratings are the most probable strengths in a Bradley-Terry model, found by Newton's method.
 * Strengths here are in log-odds. */
#include "arena/ratings.h"

#include <math.h>
#include <stdlib.h>

static const double elo_per_log_odds = 173.7177927613;

/* Before any game, a rating is taken to be within about this much of the average. That keeps a bot
 * that wins everything finite, and hardly moves the others. */
static const double prior_elo = 500;

/* How much variance, at 0.5 an even pair, is assumed to be that of independent games. */
static const double assumed_variance = 2;

typedef struct {
    const Tally *tally;
    const unsigned *bots;
    unsigned count;
    double strengths[MAX_BOTS];
    double factor[MAX_BOTS][MAX_BOTS]; /* The information matrix, and then its Cholesky factor. */
} Fit;

static double prior_precision(void) {
    return pow(elo_per_log_odds / prior_elo, 2);
}

static double expected(const Fit *fit, unsigned i, unsigned j) {
    return 1 / (1 + exp(fit->strengths[j] - fit->strengths[i]));
}

static void factorise(Fit *fit) {
    for (unsigned i = 0; i < fit->count; i++) {
        for (unsigned j = 0; j <= i; j++) {
            double sum = fit->factor[i][j];
            for (unsigned k = 0; k < j; k++) {
                sum -= fit->factor[i][k] * fit->factor[j][k];
            }
            fit->factor[i][j] = i == j ? sqrt(sum) : sum / fit->factor[j][j];
        }
    }
}

/* Games that vary `dispersion` times as much as independent ones tell that much less. */
static void weigh_information(Fit *fit, double dispersion) {
    for (unsigned i = 0; i < fit->count; i++) {
        double total = prior_precision();
        for (unsigned j = 0; j < fit->count; j++) {
            double games = tally_games_between(fit->tally, fit->bots[i], fit->bots[j]);
            double information = games * expected(fit, i, j) * expected(fit, j, i) / dispersion;
            fit->factor[i][j] = -information;
            total += information;
        }
        fit->factor[i][i] = total;
    }
    factorise(fit);
}

/* Multiplies a vector by the inverse of the information matrix. */
static void solve(const Fit *fit, double *vector) {
    for (unsigned i = 0; i < fit->count; i++) {
        for (unsigned k = 0; k < i; k++) {
            vector[i] -= fit->factor[i][k] * vector[k];
        }
        vector[i] /= fit->factor[i][i];
    }
    for (unsigned i = fit->count; i-- > 0;) {
        for (unsigned k = i + 1; k < fit->count; k++) {
            vector[i] -= fit->factor[k][i] * vector[k];
        }
        vector[i] /= fit->factor[i][i];
    }
}

/* Returns the size of the step, which is capped so that it cannot overshoot. */
static double improve(Fit *fit) {
    double step[MAX_BOTS] = {0};
    for (unsigned i = 0; i < fit->count; i++) {
        step[i] = -prior_precision() * fit->strengths[i];
        for (unsigned j = 0; j < fit->count; j++) {
            step[i] +=
                tally_versus(fit->tally, fit->bots[i], fit->bots[j])->wins -
                tally_games_between(fit->tally, fit->bots[i], fit->bots[j]) * expected(fit, i, j);
        }
    }
    weigh_information(fit, 1);
    solve(fit, step);
    double size = 0;
    for (unsigned i = 0; i < fit->count; i++) {
        size = fmax(size, fabs(step[i]));
    }
    for (unsigned i = 0; i < fit->count; i++) {
        fit->strengths[i] += step[i] / fmax(size, 1);
    }
    return size;
}

/* The two games of a pair share a deal, so they are not independent. This is how much the pairs'
 * scores really vary, over how much they would if they were. */
static double measure_dispersion(const Fit *fit) {
    double observed = 0;
    double independent = 0;
    double pairs = 0;
    for (unsigned i = 0; i < fit->count; i++) {
        for (unsigned j = 0; j < i; j++) {
            const Versus *versus = tally_versus(fit->tally, fit->bots[i], fit->bots[j]);
            for (unsigned wins = 0; wins <= 2; wins++) {
                observed += versus->pairs[wins] * pow(wins - 2 * expected(fit, i, j), 2);
                independent += versus->pairs[wins] * 2 * expected(fit, i, j) * expected(fit, j, i);
                pairs += versus->pairs[wins];
            }
        }
    }
    double unfitted =
        fmax(0, 1 - (fit->count - 1) / fmax(pairs, 1)); /* Fitting absorbs the rest. */
    return (observed + assumed_variance) / (independent * unfitted + assumed_variance);
}

ub_status fit_ratings(const Tally *tally, const unsigned *bots, unsigned count, Rating *ratings) {
    Fit *fit = calloc(1, sizeof *fit);
    if (!fit) {
        return UB_NO_MEMORY;
    }
    fit->tally = tally;
    fit->bots = bots;
    fit->count = count;
    for (unsigned steps = 0; steps < 200 && improve(fit) > 1e-9; steps++) {
    }
    weigh_information(fit, measure_dispersion(fit));
    for (unsigned i = 0; i < count; i++) {
        double from_average[MAX_BOTS] = {0};
        for (unsigned j = 0; j < count; j++) {
            from_average[j] = (i == j) - 1.0 / count;
        }
        solve(fit, from_average);
        ratings[i] = (Rating){elo_per_log_odds * fit->strengths[i],
                              1.96 * elo_per_log_odds * sqrt(fmax(from_average[i], 0))};
    }
    free(fit);
    return UB_OK;
}

/* The normal approximation, on the pairs' scores. Each kind of pair is counted once more than it
 * happened, or a run of like results would have no variance to divide by. */
double sprt_evidence(const uint32_t pairs[3], double elo) {
    double played = (double)pairs[0] + pairs[1] + pairs[2];
    double mean = (0.5 * (pairs[1] + 1.0) + pairs[2] + 1) / (played + 3);
    double variance = (0.25 * (pairs[1] + 1.0) + pairs[2] + 1) / (played + 3) - mean * mean;
    double stronger = 1 / (1 + exp(-elo / elo_per_log_odds));
    return played * (stronger - 0.5) * (2 * mean - 0.5 - stronger) / (2 * variance);
}

Decision sprt_decision(double evidence) {
    double bound = log(0.95 / 0.05);
    return evidence >= bound ? ACCEPTED : evidence <= -bound ? REJECTED : UNDECIDED;
}
