#include "support/interval.h"

#include <math.h>

Interval share_interval(double successes, double count) {
    double share = successes / fmax(count, 1);
    double weight = Z_95 * Z_95;
    double centre = (successes + weight / 2) / (count + weight);
    double margin = Z_95 * sqrt(count * share * (1 - share) + weight / 4) / (count + weight);
    return (Interval){share, fmax(centre - margin, 0), fmin(centre + margin, 1)};
}
