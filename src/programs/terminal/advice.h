/* A person's record, with the opponent to try next. */
#pragma once

#include "coach/track_record.h"
#include "computer/computer.h"

/* The first writes the results against every level, and the second those against one. Both end with
 * the opponent to try next. */
void write_track_record(const char *name, const TrackRecord *track_record,
                        const CommonestTheme *theme, Text *text);
void write_level_results_and_next(const TrackRecord *track_record, Level level, Text *text);

/* Like computer_prepare, but shows that it is working, since other rules take a while to learn. */
bool prepare_in_view(Computer *computer, const Rules *rules, Error *error);
