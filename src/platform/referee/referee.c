#include "referee/referee.h"
#include "store/web_seats.h"

bool referee_register(Store *store, StoredMatch *stored, Error *error) {
    store_begin(store, WRITING);
    return store_end(store, store_insert(store, stored, error), error);
}

bool referee_load(Store *store, uint32_t id, StoredMatch *stored, Error *error) {
    store_begin(store, READING);
    return store_end(store, store_load(store, id, stored, error), error);
}

bool referee_load_track_record(Store *store, const char *name, uint32_t last_id,
                               TrackRecord *track_record, Error *error) {
    *track_record = (TrackRecord){0};
    store_begin(store, READING);
    store_track_record_of_name(store, name, last_id, track_record);
    return store_end(store, true, error);
}

/* A change to the games lies between these two. `first` is the earliest that it can touch. */
static bool begin_change(Store *store, StoredMatch *stored, size_t *first, Error *error) {
    store_begin(store, WRITING);
    bool ok = store_refresh(store, stored, error);
    *first = match_finished_games(&stored->match);
    return ok;
}

static bool end_change(Store *store, const StoredMatch *stored, size_t first, bool ok,
                       Error *error) {
    if (ok && stored->origin == ORIGIN_WEB) {
        store_drop_wishes(store, stored->id, ALL_WISHES); /* They lapse with further play. */
    }
    return store_end(store, ok && store_save_games(store, stored, first, error), error);
}

bool referee_move(Store *store, StoredMatch *stored, Revision revision, Move move, uint32_t spent,
                  Error *error) {
    size_t first = 0;
    bool ok = begin_change(store, stored, &first, error) &&
              match_request_move(&stored->match, revision, move, spent, error);
    return end_change(store, stored, first, ok, error);
}

bool referee_time_out(Store *store, StoredMatch *stored, Revision revision, Error *error) {
    size_t first = 0;
    bool ok = begin_change(store, stored, &first, error) &&
              match_request_time_out(&stored->match, revision, error);
    return end_change(store, stored, first, ok, error);
}

bool referee_resign(Store *store, StoredMatch *stored, size_t game, SeatId seat, Error *error) {
    size_t first = 0;
    bool ok = begin_change(store, stored, &first, error) &&
              match_request_resign(&stored->match, game, seat, error);
    return end_change(store, stored, first, ok, error);
}

bool referee_takeback(Store *store, StoredMatch *stored, Revision revision, SeatId seat,
                      Error *error) {
    size_t first = 0;
    bool ok = begin_change(store, stored, &first, error) &&
              match_request_takeback(&stored->match, revision, seat, error);
    return end_change(store, stored, first, ok, error);
}

bool referee_hint(Store *store, StoredMatch *stored, Revision revision, Error *error) {
    size_t first = 0;
    bool ok = begin_change(store, stored, &first, error) &&
              match_request_hint(&stored->match, revision, error);
    return end_change(store, stored, first, ok, error);
}

bool referee_score(Store *store, StoredMatch *stored, const char *name, Error *error) {
    size_t first = 0;
    bool ok = begin_change(store, stored, &first, error) &&
              match_request_score(&stored->match, name, error);
    return end_change(store, stored, first, ok, error);
}

bool referee_seat_bot(Store *store, StoredMatch *stored, SeatId seat, Error *error) {
    store_begin(store, WRITING);
    bool ok = store_refresh(store, stored, error);
    if (ok) {
        stored->match.seats[seat].kind = SEAT_BOT;
        store_save_seat(store, stored, seat);
    }
    return store_end(store, ok, error);
}

bool referee_delete(Store *store, uint32_t id, Error *error) {
    store_begin(store, WRITING);
    return store_end(store, store_delete(store, id, error), error);
}
