/* Looking back on a reviewed game: what won it. */
#pragma once

#include "match/record.h"

/* The moves that brought the winner most points. Adds nothing unless the game was played out, and
 * nothing if the loser wiped out their own mob. */
void write_what_won(const Record *record, Text *text);
