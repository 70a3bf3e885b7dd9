/* The one way to start and change a stored match. Each call is one transaction, and is on disk when
 * it returns. The service (service/service.h) decides what is allowed, and this stores the result.
 */
#pragma once

#include "coach/track_record.h"
#include "service/service.h"
#include "store/web_seats.h"

/* A match that was made over HTTP. */
typedef struct {
    StoredMatch stored;
    WebSeats seats;
} WebMatch;

/* It is safe to free a zero-initialised one. */
static inline void web_match_free(WebMatch *web) {
    match_free(&web->stored.match);
}

/* These store a match that match_start or an import has built, and give it its id. */
bool referee_register(Store *store, StoredMatch *stored, Error *error);
bool referee_register_web(Store *store, WebMatch *web, Error *error);

bool referee_load(Store *store, uint32_t id, StoredMatch *stored, Error *error);

/* Fails with ERROR_MISSING for a match that was not made over HTTP. If the match is unreadable, its
 * seats are still loaded. `cached` is null, or an earlier copy of the match whose finished games
 * need not be read again. */
bool referee_load_web(Store *store, uint32_t id, const StoredMatch *cached, WebMatch *web,
                      Error *error);

/* Brings the caller's copy of the match up to date, applies the command, and stores the change.
 * After ERROR_SYSTEM or damage to the file, the copy must only be freed. The command is not REMATCH
 * or DELETE. */
bool referee_apply(Store *store, StoredMatch *stored, ServiceOptions options,
                   const MatchCommand *command, Error *error);

/* The same for any command, and a match that was loaded in the caller's open write transaction. */
bool referee_apply_web(Store *store, WebMatch *web, ServiceOptions options,
                       const MatchCommand *command, NextStep *answer, Error *error);

/* Deletes a match without asking its players. */
bool referee_delete(Store *store, uint32_t id, Error *error);

/* A person's record under these rules, from the terminal's matches up to `last_id`. */
bool referee_load_track_record(Store *store, const char *name, const Rules *rules, uint32_t last_id,
                               TrackRecord *track_record, Error *error);
