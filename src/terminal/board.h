/* The board, in 80 columns. */
#pragma once

#include "words/table.h"

/* The week, the players, the mobs and the free cities. `note` joins the title if it fits.
 * If `airy`, blank lines set the parts apart. */
void write_board(const Table *table, const char *note, bool airy, Text *text);

const char *player_colour(unsigned player);
