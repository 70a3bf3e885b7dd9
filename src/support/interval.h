/* A measured value with its 95% interval. */
#pragma once

/* How many standard errors a 95% interval reaches to each side. */
#define Z_95 1.96

typedef struct {
    double value, low, high;
} Interval;

/* The share of `count` trials that succeeded, with Wilson's interval, which stays accurate near 0
 * and 1. For games that are played in pairs on one deal, it is a little too wide. */
Interval share_interval(double successes, double count);
