/* The standings as CSV for a gradebook: a row for everyone, with the roster's own columns. */
#pragma once

#include "report/results.h"

void write_grades(const TournamentResults *results, Text *csv);
