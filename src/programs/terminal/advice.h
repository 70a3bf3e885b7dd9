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
void write_ladder(const char *name, const Ladder *ladder, Text *text);
void write_rung_and_next(const Ladder *ladder, Level level, Text *text);
