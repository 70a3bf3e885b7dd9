/* The standings as one page. */
#pragma once

#include "arena/standings.h"

void write_standings_html(const Standings *standings, Text *html);
