/* The information matrix of the ratings: how firmly the games fix each difference of strength. Its
 * inverse is the ratings' covariance. Most bots of a large field never meet, so it is kept as a
 * list of those that did. */
#pragma once

#include <stddef.h>

/* Two bots that have met. */
typedef struct {
    unsigned first, second;
    double weight;
} Link;

/* A link puts its weight on the diagonal for both bots, and the negative of it between them. */
typedef struct {
    unsigned count; /* Of bots. */
    double prior;   /* Added to the whole diagonal. It is above 0, so there is an inverse. */
    Link *links;
    size_t link_count;
} Information;

/* Multiplies a vector by the inverse. Its time grows with the links, and not with the whole matrix.
 */
void information_solve(const Information *information, double *vector);

/* The whole inverse, row by row. The caller frees it. Null if memory runs out. */
double *information_invert(const Information *information);
