/* Draws the board as text, 80 columns wide. */
#pragma once

#include "words/table.h"

enum {
    BOARD_PLAIN = 0,
    BOARD_AIRY = 1,  /* Put blank lines between the sections. */
    BOARD_WARNS = 2, /* Warn the mover if the rival threatens a wipe-out. */
};

/* Draws the week, the players, the mobs and the free cities. `style` combines the flags above.
 * `note` is added to the title's line if it fits. */
void write_board(const Table *table, const char *note, unsigned style, Text *text);

const char *player_colour(unsigned player);
