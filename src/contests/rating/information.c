#include "rating/information.h"

#include "store/tournament.h"

#include <stdlib.h>

static void find_diagonal(const Information *information, double *diagonal) {
    for (unsigned i = 0; i < information->count; i++) {
        diagonal[i] = information->prior;
    }
    for (size_t i = 0; i < information->link_count; i++) {
        Link link = information->links[i];
        diagonal[link.first] += link.weight;
        diagonal[link.second] += link.weight;
    }
}

static void multiply(const Information *information, const double *vector, double *product) {
    for (unsigned i = 0; i < information->count; i++) {
        product[i] = information->prior * vector[i];
    }
    for (size_t i = 0; i < information->link_count; i++) {
        Link link = information->links[i];
        double pull = link.weight * (vector[link.first] - vector[link.second]);
        product[link.first] += pull;
        product[link.second] -= pull;
    }
}

static double dot(const double *left, const double *right, unsigned count) {
    double sum = 0;
    for (unsigned i = 0; i < count; i++) {
        sum += left[i] * right[i];
    }
    return sum;
}

static void add_multiple(double *restrict to, double factor, const double *restrict from,
                         unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        to[i] += factor * from[i];
    }
}

/* The method of conjugate gradients, with the diagonal as its preconditioner. Without rounding it
 * would need at most one step for each bot, and it usually needs a few dozen. */
void information_solve(const Information *information, double *vector) {
    unsigned count = information->count;
    double diagonal[MAX_BOTS];
    double residual[MAX_BOTS];
    double scaled[MAX_BOTS];
    double direction[MAX_BOTS];
    double product[MAX_BOTS];
    find_diagonal(information, diagonal);
    for (unsigned i = 0; i < count; i++) {
        residual[i] = vector[i];
        direction[i] = scaled[i] = residual[i] / diagonal[i];
        vector[i] = 0;
    }
    double error = dot(residual, scaled, count);
    double small_enough = error * 1e-20;
    for (unsigned steps = 0; steps < 4 * count && error > small_enough; steps++) {
        multiply(information, direction, product);
        double length = error / dot(direction, product, count);
        add_multiple(vector, length, direction, count);
        add_multiple(residual, -length, product, count);
        for (unsigned i = 0; i < count; i++) {
            scaled[i] = residual[i] / diagonal[i];
        }
        double earlier_error = error;
        error = dot(residual, scaled, count);
        for (unsigned i = 0; i < count; i++) {
            direction[i] = scaled[i] + error / earlier_error * direction[i];
        }
    }
}

/* An entry of a symmetric matrix, of which only the lower triangle is kept. */
static double *entry_at(double *matrix, unsigned count, unsigned i, unsigned j) {
    return i > j ? &matrix[i * count + j] : &matrix[j * count + i];
}

/* The sweep operator, which is a step of Gauss-Jordan elimination that keeps a matrix symmetric.
 * Sweeping every row once leaves the negative of the inverse. */
static void sweep(double *matrix, unsigned count, unsigned swept) {
    double column[MAX_BOTS];
    double pivot = *entry_at(matrix, count, swept, swept);
    for (unsigned i = 0; i < count; i++) {
        column[i] = *entry_at(matrix, count, i, swept);
    }
    for (unsigned i = 0; i < count; i++) {
        add_multiple(entry_at(matrix, count, i, 0), -column[i] / pivot, column, i + 1);
    }
    for (unsigned i = 0; i < count; i++) {
        *entry_at(matrix, count, i, swept) = (i == swept ? -1 : column[i]) / pivot;
    }
}

double *information_invert(const Information *information) {
    unsigned count = information->count;
    double *matrix = calloc((size_t)count * count, sizeof *matrix);
    if (!matrix) {
        return NULL;
    }
    double diagonal[MAX_BOTS];
    find_diagonal(information, diagonal);
    for (unsigned i = 0; i < count; i++) {
        *entry_at(matrix, count, i, i) = diagonal[i];
    }
    for (size_t i = 0; i < information->link_count; i++) {
        Link link = information->links[i];
        *entry_at(matrix, count, link.first, link.second) = -link.weight;
    }
    for (unsigned i = 0; i < count; i++) {
        sweep(matrix, count, i);
    }
    for (unsigned i = 0; i < count; i++) {
        for (unsigned j = 0; j <= i; j++) {
            matrix[j * count + i] = matrix[i * count + j] = -matrix[i * count + j];
        }
    }
    return matrix;
}
