#pragma once

#include "coach/chance.h"

/* Draws a player's winning chance through a game. The game must have at least one move. */
void write_chart(const Record *record, const Chances *chances, unsigned player, Text *text);
