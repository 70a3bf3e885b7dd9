#include "referee/web.h"

bool referee_register_web(Store *store, WebMatch *web, Error *error) {
    store_begin(store, WRITING);
    bool ok = store_insert(store, &web->match, error);
    for (unsigned seat = 0; ok && seat < PLAYERS; seat++) {
        if (web->match.levels[seat] == HUMAN) {
            store_insert_token(store, web->match.score->id, seat, &web->seats.token_hashes[seat]);
        }
    }
    return store_end(store, ok, error);
}

bool referee_load_web(Store *store, uint32_t id, WebMatch *web, Error *error) {
    store_begin(store, READING);
    bool ok = store_load_web_seats(store, id, &web->seats, error) &&
              store_load(store, id, &web->match, error) &&
              (web->match.rules ||
               fail(error, ERROR_GARBLED, "match %u is damaged: it has no rules", id));
    return store_end(store, ok, error);
}

static bool refresh(Store *store, WebMatch *web, Error *error) {
    return store_refresh(store, &web->match, error) &&
           store_load_web_seats(store, web->match.score->id, &web->seats, error);
}

static bool start_rematch(Store *store, WebMatch *web, uint32_t deal, Error *error) {
    const Match *old = &web->match;
    MatchSetup setup = {.names = {match_seat(old, 0)->name, match_seat(old, 1)->name},
                        .levels = {old->levels[0], old->levels[1]},
                        .best_of = old->score->nbr_of_games,
                        .origin = ORIGIN_WEB,
                        .rules = old->rules,
                        .deal = deal};
    WebMatch next = {.seats = web->seats};
    bool ok = match_start(&next.match, &setup, error) && referee_register_web(store, &next, error);
    if (ok) {
        web->seats.rematch = next.match.score->id;
        store_link_rematch(store, old->score->id, web->seats.rematch);
    }
    match_free(&next.match);
    return ok;
}

bool referee_rematch(Store *store, WebMatch *web, uint32_t deal, Error *error) {
    store_begin(store, WRITING);
    bool ok = refresh(store, web, error) &&
              (match_is_over(&web->match) ||
               fail(error, ERROR_STALE, "there can be no rematch until the match is over")) &&
              (web->seats.rematch != 0 || start_rematch(store, web, deal, error));
    return store_end(store, ok, error);
}

static bool agrees_to_delete(const WebSeats *seats, unsigned seat) {
    bool is_person = seats->token_hashes[seat].digits[0] != '\0';
    return !is_person || seats->wants_delete[seat];
}

bool referee_ask_delete(Store *store, uint32_t id, WebSeats *seats, unsigned seat, bool *deleted,
                        Error *error) {
    store_begin(store, WRITING);
    bool ok = store_load_web_seats(store, id, seats, error);
    seats->wants_delete[seat] = true;
    store_mark_delete(store, id, seat);
    *deleted = ok && agrees_to_delete(seats, seat ^ 1);
    return store_end(store, ok && (!*deleted || store_delete(store, id, error)), error);
}
