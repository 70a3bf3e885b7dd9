/* Hints, and a person's record with the opponent to try next. */
#pragma once

#include "coach/track_record.h"
#include "computer/computer.h"

/* The game must not be over. */
bool print_hint(Computer *computer, const Table *table, Error *error);

/* Writes a heading and a line of moves that starts at `ply`, numbered by week. */
void write_line(const Rules *rules, const char *heading, unsigned ply, const Line *line,
                Text *text);

/* The first writes the results against every level, and the second those against one. Both end with
 * the opponent to try next. */
void write_track_record(const char *name, const TrackRecord *track_record, Text *text);
void write_level_results_and_next(const TrackRecord *track_record, Level level, Text *text);

/* Like computer_prepare, but shows that it is working, since other rules take a while to learn. */
bool prepare_in_view(Computer *computer, const Rules *rules, Error *error);
