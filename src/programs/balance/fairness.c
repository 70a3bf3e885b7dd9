#include "balance/fairness.h"

#include "balance/study.h"
#include "support/amount.h"

#include <math.h>

enum { MOST_GAMES_ADVISED = 100000 };

static const double fair_margin = 0.05;

Fairness judge_fairness(Interval share) {
    if (share.low > 0.5 + fair_margin || share.high < 0.5 - fair_margin) {
        return UNFAIR;
    }
    return share.low >= 0.5 - fair_margin && share.high <= 0.5 + fair_margin ? FAIR : UNCLEAR;
}

const char *fairness_name(Fairness fairness) {
    static const char *const names[] = {
        [FAIR] = "fair", [UNFAIR] = "unfair", [UNCLEAR] = "unclear"};
    return names[fairness];
}

/* Near one half, the 95% interval of n games reaches about 1 / sqrt(n) to each side. So it takes 1
 * / gap^2 games for the interval to clear the 45% or 55% line. The result is rounded up. */
uint32_t games_to_settle(Interval share, uint32_t played) {
    double gap = fabs(fabs(share.value - 0.5) - fair_margin);
    if (judge_fairness(share) != UNCLEAR || gap * gap * MOST_GAMES_ADVISED < 1) {
        return 0;
    }
    double games = fmax(1 / (gap * gap), played + 1.0);
    double unit = pow(10, fmax(floor(log10(games)) - 1, 1));
    return (uint32_t)(ceil(games / unit - 1e-9) * unit);
}

void write_fairness(Interval share, uint32_t played, Text *text) {
    Fairness fairness = judge_fairness(share);
    uint32_t games = games_to_settle(share, played);
    text_addf(text, "%s: the first mover wins ",
              fairness == FAIR     ? "Fair"
              : fairness == UNFAIR ? "Unfair"
                                   : "Unclear");
    write_share(share, text);
    if (fairness == UNCLEAR && games > 0) {
        text_addf(text, ", and fair is 45 to 55. At that share, about %s games would settle it.",
                  AMOUNT(games));
    } else if (fairness == UNCLEAR) {
        text_addf(text, ", and fair is 45 to 55. At that share, even %s games would not settle it.",
                  AMOUNT(MOST_GAMES_ADVISED));
    } else {
        text_add(text, ".");
    }
}
