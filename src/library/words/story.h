/* Describes past moves and results in the third person, for any reader. */
#pragma once

#include "game/outcome.h"
#include "words/table.h"

/* "Ann attacked the Dock Rats and won 7 to 5: Knuckles fell (+2)." `table` must be as it was before
 * the move. */
void write_story(const Table *table, const Outcome *outcome, Text *text);

/* Describes a legal move, and plays it on the table. A failure is recorded in `story`. */
void play_and_tell(Table *table, Move move, Text *story);

/* These say who won and how. write_ending is for a game that was played to its end. */
void write_ending(const Table *table, Text *text);
void write_resignation(const char *winner, const char *loser, Text *text);
void write_time_out(const char *winner, const char *loser, Text *text);
void write_forfeit(const char *winner, const char *loser, const char *deed, Text *text);
