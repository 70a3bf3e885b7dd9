/* Records against the computer, from the finished games of dealt matches. These calls belong inside
 * a transaction, and replay no moves. */
#pragma once

#include "coach/track_record.h"
#include "store/matches.h"

/* Adds the games that a person of that name played in the terminal, in matches up to `last_id`. */
void store_track_record_of_name(Store *store, const char *name, uint32_t last_id,
                                TrackRecord *track_record);

/* Adds those of one match that was made over HTTP. */
void store_track_record_of_match(Store *store, uint32_t id, TrackRecord *track_record);
