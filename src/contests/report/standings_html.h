/* The public page of a tournament. It has nothing from the roster but names, and no bot's output.
 */
#pragma once

#include "report/results.h"

bool write_standings_html(const TournamentResults *results, Text *html, Error *error);
