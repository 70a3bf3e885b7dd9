/* Whether the first mover's share of the wins is fair: from 45% to 55%. */
#pragma once

#include "html/page.h"

typedef enum { FAIR, UNFAIR, UNCLEAR } Fairness;

/* Fair or unfair only if the whole interval is. */
Fairness judge_fairness(Interval share);

const char *fairness_name(Fairness fairness);

/* About how many games would settle an unclear share, if it stayed as it is. 0 if it is settled, or
 * so near the line that no likely number would. */
uint32_t games_to_settle(Interval share, uint32_t played);

/* "Fair: the first mover wins 49% (46 to 52).", and what to do if it is not. */
void write_fairness(Interval share, uint32_t played, Text *text);
