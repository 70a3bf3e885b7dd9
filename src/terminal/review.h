#pragma once

#include "computer/computer.h"
#include "store/matches.h"

/* Reviews game `game`, from 0, with a progress bar, and prints the result. */
bool print_review(Computer *computer, const StoredMatch *stored, size_t game, bool as_json,
                  Error *error);
