/* The head-to-head grid of a report, whose cells open the games. */
#pragma once

#include "html/replays.h"
#include "report/results.h"

/* Adds the games, or a sample of them, to `replays`. */
bool write_grid(const TournamentResults *results, Replays *replays, Text *html, Error *error);
