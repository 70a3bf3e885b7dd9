/* What a study means, in plain words. */
#pragma once

#include "balance/study.h"

typedef enum { FAIR, UNFAIR, UNCLEAR } Fairness;

/* Unfair if the first mover's share is 5 points or more from even and surely not even. */
Fairness judge_fairness(const Study *study);

/* A finding a line. The first is always about fairness. */
void write_findings(const Study *study, Text *text);
