/* The board, in 80 columns. */
#pragma once

#include "words/table.h"

enum {
    BOARD_PLAIN = 0,
    BOARD_AIRY = 1,  /* Blank lines set the parts apart. */
    BOARD_WARNS = 2, /* The mover is told of a wipe-out that threatens. */
};

/* The week, the players, the mobs and the free cities. `note` joins the title if it fits. */
void write_board(const Table *table, const char *note, unsigned style, Text *text);

const char *player_colour(unsigned player);
