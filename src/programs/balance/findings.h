/* What a study means, in plain words. */
#pragma once

#include "balance/study.h"

/* Writes one finding on each line. The first is always about fairness. */
void write_findings(const Study *study, Text *text);
