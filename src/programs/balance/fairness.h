/* Whether the first mover's share of the wins is fair: from 45% to 55%. */
#pragma once

#include "html/page.h"

typedef enum { FAIR, UNFAIR, UNCLEAR } Fairness;

/* FAIR if the whole interval is inside that range, UNFAIR if it is wholly outside, and otherwise
 * UNCLEAR. */
Fairness judge_fairness(Interval share);

const char *fairness_name(Fairness fairness);

/* About how many games would make an unclear share fair or unfair, if the share stayed the same. 0
 * if it is already clear, or if it would take more than 100,000. */
uint32_t games_to_settle(Interval share, uint32_t played);

/* "Fair: the first mover wins 49% (46 to 52)." An unclear verdict adds how many games it needs. */
void write_fairness(Interval share, uint32_t played, Text *text);
