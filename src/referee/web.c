#include "referee/web.h"

bool referee_register_web(Store *store, WebMatch *web, Error *error) {
    store_begin(store, WRITING);
    web->stored.origin = ORIGIN_WEB;
    bool ok = store_insert(store, &web->stored, error);
    for (SeatId seat = FIRST_SEAT; ok && seat <= SECOND_SEAT; seat++) {
        if (web->stored.match.seats[seat].kind != SEAT_COMPUTER) {
            store_insert_token(store, web->stored.id, seat, &web->seats.token_hashes[seat]);
        }
    }
    return store_end(store, ok, error);
}

bool referee_load_web(Store *store, uint32_t id, WebMatch *web, Error *error) {
    store_begin(store, READING);
    bool ok = store_load_web_seats(store, id, &web->seats, error) &&
              store_load(store, id, &web->stored, error) &&
              (!match_is_scoreboard(&web->stored.match) ||
               fail(error, ERROR_GARBLED, "match %u is damaged: it has no rules", id));
    return store_end(store, ok, error);
}

static bool refresh(Store *store, WebMatch *web, Error *error) {
    return store_refresh(store, &web->stored, error) &&
           store_load_web_seats(store, web->stored.id, &web->seats, error);
}

static bool start_rematch(Store *store, WebMatch *web, uint32_t deal, Error *error) {
    MatchSetup setup = match_setup(&web->stored.match);
    setup.deal = deal;
    WebMatch next = {.seats = web->seats};
    bool ok =
        match_start(&next.stored.match, &setup, error) && referee_register_web(store, &next, error);
    if (ok) {
        web->seats.rematch = next.stored.id;
        store_link_rematch(store, web->stored.id, web->seats.rematch);
    }
    web_match_free(&next);
    return ok;
}

bool referee_rematch(Store *store, WebMatch *web, uint32_t deal, Error *error) {
    store_begin(store, WRITING);
    bool ok = refresh(store, web, error) &&
              (match_is_over(&web->stored.match) ||
               fail(error, ERROR_STALE, "there can be no rematch until the match is over")) &&
              (web->seats.rematch != 0 || start_rematch(store, web, deal, error));
    return store_end(store, ok, error);
}

static bool agrees_to_delete(const WebSeats *seats, SeatId seat) {
    bool is_person = seats->token_hashes[seat].digits[0] != '\0';
    return !is_person || seats->wants_delete[seat];
}

bool referee_ask_delete(Store *store, uint32_t id, WebSeats *seats, SeatId seat, bool *deleted,
                        Error *error) {
    store_begin(store, WRITING);
    bool ok = store_load_web_seats(store, id, seats, error);
    seats->wants_delete[seat] = true;
    store_mark_delete(store, id, seat);
    *deleted = ok && agrees_to_delete(seats, other_seat(seat));
    return store_end(store, ok && (!*deleted || store_delete(store, id, error)), error);
}
