#pragma once

#include "coach/evaluation.h"

/* Draws a player's expected lead through a game, as bars above and below a level score. The game
 * must have at least one move. */
void write_chart(const Record *record, const Evaluation *evaluation, unsigned player, Text *text);
