/* The sentences in a review that sum up the whole game. */
#pragma once

#include "match/record.h"

/* Says how the game was lost, and which kind of prize made the difference. Adds nothing unless the
 * game is over. */
void write_how_lost(const Record *record, Text *text);

/* Names the moves that brought the winner most points. Adds nothing unless the game was played to
 * its end, and nothing if the loser wiped out their own mob. */
void write_what_won(const Record *record, Text *text);
