#pragma once

#include "coach/chance.h"

/* A player's winning chance through a game that has moves. */
void write_chart(const Record *record, const Chances *chances, unsigned player, Text *text);
