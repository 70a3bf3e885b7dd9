/* The sentence in a review that says what won the game. */
#pragma once

#include "match/record.h"

/* Names the moves that brought the winner most points. Adds nothing unless the game was played to
 * its end, and nothing if the loser wiped out their own mob. */
void write_what_won(const Record *record, Text *text);
