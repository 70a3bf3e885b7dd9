/* Seeded first moves, for rules with only one start. Without them, steady players would play one
 * game over and over. */
#pragma once

#include "engine/search.h"

/* Deals a game and, if every deal is the same, plays a few moves that `deal` chooses. */
Position open_game(const Rules *rules, uint32_t deal, Line *opening);
