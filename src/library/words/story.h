/* What has happened, in words for anyone. */
#pragma once

#include "game/outcome.h"
#include "words/table.h"

/* "Ann attacked the Dock Rats and won 7 to 5: Knuckles fell (+2)." The move is not yet played on
 * `table`. */
void write_story(const Table *table, const Outcome *outcome, Text *text);

/* Adds the story of a legal move, and plays it. Any failure is the story's. */
void play_and_tell(Table *table, Move move, Text *story);

/* Who won a game that was played to its end, and how; and one that was not. */
void write_ending(const Table *table, Text *text);
void write_resignation(const char *winner, const char *loser, Text *text);
void write_time_out(const char *winner, const char *loser, Text *text);
void write_forfeit(const char *winner, const char *loser, const char *deed, Text *text);
