/* The one way to start and change a stored match. Each call is one transaction, and is on disk when
 * it returns. `stored` is the caller's copy, which a call brings up to date before it decides.
 * After any failure but a refusal or ERROR_STALE, that copy is fit only for match_free. */
#pragma once

#include "match/requests.h"
#include "store/ladders.h"

/* Stores a match that match_start or an import has built, and gives it its id. */
bool referee_register(Store *store, StoredMatch *stored, Error *error);

bool referee_load(Store *store, uint32_t id, StoredMatch *stored, Error *error);

/* A person's record in the terminal, over the matches up to `last_id`. */
bool referee_load_track_record(Store *store, const char *name, uint32_t last_id,
                               TrackRecord *track_record, Error *error);

/* The requests of match/requests.h. */
bool referee_move(Store *store, StoredMatch *stored, Revision revision, Move move, uint32_t spent,
                  Error *error);
bool referee_time_out(Store *store, StoredMatch *stored, Revision revision, Error *error);
bool referee_resign(Store *store, StoredMatch *stored, size_t game, SeatId seat, Error *error);
bool referee_takeback(Store *store, StoredMatch *stored, Revision revision, SeatId seat,
                      Error *error);
bool referee_hint(Store *store, StoredMatch *stored, Revision revision, Error *error);
bool referee_score(Store *store, StoredMatch *stored, const char *name, Error *error);

/* Notes that a bot now plays a seat that was a person's. */
bool referee_seat_bot(Store *store, StoredMatch *stored, SeatId seat, Error *error);

bool referee_delete(Store *store, uint32_t id, Error *error);
