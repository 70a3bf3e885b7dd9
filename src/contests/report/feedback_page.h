/* One entrant's private page. It quotes nothing that another entrant's bot or build printed. */
#pragma once

#include "report/results.h"

bool write_feedback_page(const TournamentResults *results, unsigned bot, Text *html, Error *error);
