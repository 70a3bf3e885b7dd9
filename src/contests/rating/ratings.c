/* The ratings are the most probable strengths in a Bradley-Terry model, found by Newton's method.
 * Strengths here are in log-odds. */
#include "rating/ratings.h"

#include "rating/information.h"
#include "support/interval.h"
#include "support/list.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>

static const double elo_per_log_odds = 173.7177927613;

/* The prior: before any game, a rating is assumed to be within about this much of the average. It
 * keeps the rating of a bot that wins everything finite, and hardly moves the others. */
static const double prior_elo = 700;

/* With few games, measure_dispersion is unreliable, so its result is pulled towards 1. This is the
 * weight of that pull, as a variance. One pair of games between equal bots has 0.5. */
static const double assumed_variance = 2;

/* The variance of the scores in the pairs of games between two bots. */
typedef struct {
    double observed;
    double independent; /* What it would be if the two games of a pair were independent. */
} Variance;

typedef struct {
    const Tally *tally;
    const unsigned *bots;
    double strengths[MAX_BOTS];
    Information information;
    Variance *variances; /* One for each link. */
    double pairs;        /* Of games, among all the bots. */
} Fit;

static bool link_bots(Fit *fit) {
    Information *information = &fit->information;
    size_t capacity = 0;
    for (unsigned i = 0; i < information->count; i++) {
        for (unsigned j = 0; j < i; j++) {
            if (tally_games_between(fit->tally, fit->bots[i], fit->bots[j]) == 0) {
                continue;
            }
            Link *links = list_reserve(information->links, &capacity, information->link_count + 1,
                                       sizeof *links);
            if (!links) {
                return false;
            }
            information->links = links;
            links[information->link_count++] = (Link){.first = i, .second = j};
        }
    }
    return true;
}

static const Versus *results_of(const Fit *fit, unsigned bot, unsigned other) {
    return tally_versus(fit->tally, fit->bots[bot], fit->bots[other]);
}

static double expected(const Fit *fit, unsigned bot, unsigned other) {
    return 1 / (1 + exp(fit->strengths[other] - fit->strengths[bot]));
}

/* Takes one step of Newton's method, capped so that it cannot overshoot. Returns its size before
 * the cap. */
static double improve(Fit *fit) {
    Information *information = &fit->information;
    double step[MAX_BOTS] = {0};
    for (unsigned i = 0; i < information->count; i++) {
        step[i] = -information->prior * fit->strengths[i];
    }
    for (size_t i = 0; i < information->link_count; i++) {
        Link *link = &information->links[i];
        double wins = results_of(fit, link->first, link->second)->wins;
        double games = wins + results_of(fit, link->second, link->first)->wins;
        double chance = expected(fit, link->first, link->second);
        step[link->first] += wins - games * chance;
        step[link->second] -= wins - games * chance;
        link->weight = games * chance * (1 - chance);
    }
    information_solve(information, step);
    double size = 0;
    for (unsigned i = 0; i < information->count; i++) {
        size = fmax(size, fabs(step[i]));
    }
    for (unsigned i = 0; i < information->count; i++) {
        fit->strengths[i] += step[i] / fmax(size, 1);
    }
    return size;
}

static void measure_variances(Fit *fit) {
    for (size_t i = 0; i < fit->information.link_count; i++) {
        Link link = fit->information.links[i];
        const uint32_t *pairs = results_of(fit, link.first, link.second)->pairs;
        double chance = expected(fit, link.first, link.second);
        for (unsigned wins = 0; wins <= 2; wins++) {
            fit->variances[i].observed += pairs[wins] * pow(wins - 2 * chance, 2);
            fit->variances[i].independent += pairs[wins] * 2 * chance * (1 - chance);
            fit->pairs += pairs[wins];
        }
    }
}

/* The two games of a pair share a deal, so they are not independent. The dispersion is the real
 * variance of the pairs' scores, divided by what it would be for independent games. It is measured
 * for each bot, weighted by how much each pairing affects its rating. One figure for all would
 * mislead: two copies of one bot always score 1-1, which says nothing about the other bots. */
static double measure_dispersion(const Fit *fit, const double *influence) {
    const Information *information = &fit->information;
    Variance total = {0};
    for (size_t i = 0; i < information->link_count; i++) {
        Link link = information->links[i];
        double gap = influence[link.first] - influence[link.second];
        total.observed += gap * gap * fit->variances[i].observed;
        total.independent += gap * gap * fit->variances[i].independent;
    }
    double least = influence[0];
    double most = influence[0];
    for (unsigned i = 1; i < information->count; i++) {
        least = fmin(least, influence[i]);
        most = fmax(most, influence[i]);
    }
    /* The ratings were fitted to these same games, which hides part of their variance. */
    double unfitted = fmax(0, 1 - (information->count - 1) / fmax(fit->pairs, 1));
    double assumed = assumed_variance * fmax(DBL_MIN, pow(most - least, 2));
    return (total.observed + assumed) / (total.independent * unfitted + assumed);
}

/* The standard error of a bot's distance from the average. `covariances` is its row of the inverse
 * of the information matrix. The dispersion scales only the part that comes from the games, and not
 * the part from the prior. */
static double standard_error(const Fit *fit, unsigned bot, const double *covariances) {
    unsigned count = fit->information.count;
    double sum = 0;
    for (unsigned i = 0; i < count; i++) {
        sum += covariances[i];
    }
    double influence[MAX_BOTS] = {0};
    double from_prior = 0;
    for (unsigned i = 0; i < count; i++) {
        influence[i] = covariances[i] - sum / count;
        from_prior += fit->information.prior * influence[i] * influence[i];
    }
    double from_games = fmax(influence[bot] - from_prior, 0);
    return sqrt(from_prior + from_games * measure_dispersion(fit, influence));
}

static bool write_ratings(Fit *fit, Rating *ratings) {
    unsigned count = fit->information.count;
    double *inverse = information_invert(&fit->information);
    /* One more, since calloc may answer null when no games were played. */
    fit->variances = calloc(fit->information.link_count + 1, sizeof *fit->variances);
    bool ok = inverse && fit->variances;
    if (ok) {
        measure_variances(fit);
    }
    for (unsigned i = 0; ok && i < count; i++) {
        double error = standard_error(fit, i, inverse + (size_t)i * count);
        ratings[i] =
            (Rating){elo_per_log_odds * fit->strengths[i], Z_95 * elo_per_log_odds * error};
    }
    free(fit->variances);
    free(inverse);
    return ok;
}

ub_status fit_ratings(const Tally *tally, const unsigned *bots, unsigned count, Rating *ratings) {
    Fit fit = {.tally = tally,
               .bots = bots,
               .information = {.count = count, .prior = pow(elo_per_log_odds / prior_elo, 2)}};
    bool ok = link_bots(&fit);
    for (unsigned steps = 0; ok && steps < 200 && improve(&fit) > 1e-9; steps++) {
    }
    ok = ok && (count == 0 || write_ratings(&fit, ratings));
    free(fit.information.links);
    return ok ? UB_OK : UB_NO_MEMORY;
}

/* This is the normal approximation, on the pairs' scores. Each of the three results is counted once
 * more than it happened. Otherwise identical results would give a variance of 0 to divide by. */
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
