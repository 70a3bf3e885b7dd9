#pragma once

#include "computer/computer.h"
#include "match/match.h"

/* Reviews game `game`, from 0, with a progress bar, and prints the result. */
bool print_review(Computer *computer, const Match *match, size_t game, bool as_json, Error *error);
