#include "referee/referee.h"

#include "service/counted_games.h"
#include "system/entropy.h"

bool referee_register(Store *store, StoredMatch *stored, Error *error) {
    store_begin(store, WRITING);
    return store_end(store, store_insert(store, stored, error), error);
}

bool referee_register_web(Store *store, WebMatch *web, Error *error) {
    store_begin(store, WRITING);
    web->stored.origin = ORIGIN_WEB;
    bool ok = store_insert(store, &web->stored, error);
    if (ok) {
        store_save_web_seats(store, web->stored.id, &web->seats);
    }
    return store_end(store, ok, error);
}

bool referee_load(Store *store, uint32_t id, StoredMatch *stored, Error *error) {
    store_begin(store, READING);
    return store_end(store, store_load(store, id, stored, error), error);
}

static bool load_from_cached(Store *store, const StoredMatch *cached, StoredMatch *stored,
                             Error *error) {
    *stored = *cached;
    return match_clone(&cached->match, &stored->match, error) &&
           store_refresh(store, stored, error);
}

bool referee_load_web(Store *store, uint32_t id, const StoredMatch *cached, WebMatch *web,
                      Error *error) {
    store_begin(store, READING);
    bool ok = store_load_web_seats(store, id, &web->seats, error) &&
              (cached ? load_from_cached(store, cached, &web->stored, error)
                      : store_load(store, id, &web->stored, error)) &&
              (!match_is_scoreboard(&web->stored.match) ||
               fail(error, ERROR_GARBLED, "match %u is damaged: it has no rules", id));
    web->stored.id = id;
    return store_end(store, ok, error);
}

/* A rematch keeps the tokens and the key of its match. */
static bool start_rematch(Store *store, WebMatch *web, Error *error) {
    WebMatch next = {.seats = web->seats};
    uint32_t deal = 0;
    bool ok = random_deal(&deal, error) &&
              service_start_rematch(&web->stored.match, deal, &next.stored.match, error) &&
              referee_register_web(store, &next, error);
    if (ok) {
        web->seats.lobby.rematch = next.stored.id;
        store_link_rematch(store, web->stored.id, next.stored.id);
    }
    web_match_free(&next);
    return ok;
}

bool referee_apply_web(Store *store, WebMatch *web, ServiceOptions options,
                       const MatchCommand *command, NextStep *answer, Error *error) {
    StoredMatch *stored = &web->stored;
    Lobby *lobby = &web->seats.lobby;
    Lobby before = *lobby;
    /* A match that could not be read has no score. */
    size_t first_unfinished = stored->match.score ? match_finished_games(&stored->match) : 0;
    if (!service_apply(&stored->match, lobby, options, command, answer, error)) {
        return false;
    }
    store_save_requests(store, stored->id, &before, lobby);
    switch (*answer) {
    case SAVE_GAMES:
        return store_save_games(store, stored, first_unfinished, error);
    case SAVE_SEAT:
        store_save_seat(store, stored, command->seat);
        break;
    case START_REMATCH:
        return start_rematch(store, web, error);
    case DELETE_MATCH:
        return store_delete(store, stored->id, error);
    case SAVE_LOBBY:
        break;
    }
    return true;
}

/* The terminal can resume a match that was made over HTTP, so there may be a lobby to update. */
bool referee_apply(Store *store, StoredMatch *stored, ServiceOptions options,
                   const MatchCommand *command, Error *error) {
    WebMatch web = {.stored = *stored, .seats.lobby = empty_lobby()};
    NextStep answer;
    store_begin(store, WRITING);
    bool ok = store_refresh(store, &web.stored, error) &&
              (stored->origin != ORIGIN_WEB ||
               store_load_web_seats(store, stored->id, &web.seats, error)) &&
              referee_apply_web(store, &web, options, command, &answer, error);
    *stored = web.stored;
    return store_end(store, ok, error);
}

bool referee_delete(Store *store, uint32_t id, Error *error) {
    store_begin(store, WRITING);
    return store_end(store, store_delete(store, id, error), error);
}

/* An unreadable match adds nothing, and does not hide the rest of the record. */
static bool add_match(Store *store, uint32_t id, const char *name, const Rules *rules,
                      TrackRecord *track_record, Error *error) {
    StoredMatch stored = {0};
    bool is_loaded = store_load(store, id, &stored, error);
    SeatId person = is_loaded ? counted_seat(&stored.match) : NO_SEAT;
    if (person != NO_SEAT && names_match(name, match_name(&stored.match, person))) {
        track_record_add_match(track_record, rules, &stored.match);
    }
    match_free(&stored.match);
    return is_loaded || is_unreadable_match(error);
}

bool referee_load_track_record(Store *store, const char *name, const Rules *rules, uint32_t last_id,
                               TrackRecord *track_record, Error *error) {
    *track_record = (TrackRecord){0};
    store_begin(store, READING);
    bool ok = true;
    for (uint32_t id = store_next_played_by_person(store, 0); ok && id != 0 && id <= last_id;
         id = store_next_played_by_person(store, id)) {
        ok = add_match(store, id, name, rules, track_record, error);
    }
    return store_end(store, ok, error);
}
