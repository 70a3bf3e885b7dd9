/* Matches of Ann against Bob, to be released with match_free. */
#pragma once

#include "match/match.h"

#define ANN FIRST_SEAT
#define BOB SECOND_SEAT

/* In deal 0, mob a throws its three members at a gang and is wiped out on the last of these. */
#define QUICK_LOSS "attack:e rest eat:apple rest attack:e rest eat:apple rest attack:e"

Match board_match(unsigned best_of, uint32_t deal);
Match scoreboard_match(unsigned best_of);

/* Plays moves, given with spaces between, in the present game. */
void match_play_all(Match *match, const char *moves);
