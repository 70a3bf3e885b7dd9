/* Which games count in a person's record against the computer. */
#pragma once

#include "coach/track_record.h"
#include "match/match.h"

/* The person's seat in a match that counts, or NO_SEAT. A match counts if it is between a person
 * and the computer, and its games start from a deal and not from a chosen position. */
SeatId counted_seat(const Match *match);

/* Adds the finished games of a match that counts. A record is kept for one set of rules, because a
 * level is not equally strong in every variant, so a match under other rules adds nothing. */
void track_record_add_match(TrackRecord *track_record, const Rules *rules, const Match *match);
