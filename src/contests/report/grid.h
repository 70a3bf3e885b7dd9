/* The head-to-head grid of a report, whose cells open the games. */
#pragma once

#include "report/replays.h"

/* Adds the games, or a sample of them, to `replays`. */
bool write_grid(Replays *replays, Text *html, Error *error);
