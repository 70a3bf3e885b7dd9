/* Hints, and a person's record with the opponent to try next. */
#pragma once

#include "coach/track_record.h"
#include "computer/computer.h"

/* For a game that is not over. */
bool print_hint(Computer *computer, const Table *table, Error *error);

/* A heading, and the first moves of a line from that ply on, week by week. */
void write_line(const Rules *rules, const char *heading, unsigned ply, const Line *line,
                Text *text);

/* Against every level; or in one paragraph, against one. */
void write_track_record(const char *name, const TrackRecord *track_record, Text *text);
void write_level_results_and_next(const TrackRecord *track_record, Level level, Text *text);
