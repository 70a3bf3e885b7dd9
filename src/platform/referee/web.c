#include "referee/web.h"

bool referee_register_web(Store *store, WebMatch *web, Error *error) {
    store_begin(store, WRITING);
    web->stored.origin = ORIGIN_WEB;
    bool ok = store_insert(store, &web->stored, error);
    if (ok) {
        store_save_web_seats(store, web->stored.id, &web->seats);
    }
    return store_end(store, ok, error);
}

static bool load_from_known(Store *store, const StoredMatch *known, StoredMatch *stored,
                            Error *error) {
    *stored = *known;
    return match_clone(&known->match, &stored->match, error) && store_refresh(store, stored, error);
}

bool referee_load_web(Store *store, uint32_t id, const StoredMatch *known, WebMatch *web,
                      Error *error) {
    store_begin(store, READING);
    bool ok = store_load_web_seats(store, id, &web->seats, error) &&
              (known ? load_from_known(store, known, &web->stored, error)
                     : store_load(store, id, &web->stored, error)) &&
              (!match_is_scoreboard(&web->stored.match) ||
               fail(error, ERROR_GARBLED, "match %u is damaged: it has no rules", id));
    return store_end(store, ok, error);
}

static bool refresh(Store *store, WebMatch *web, Error *error) {
    return store_refresh(store, &web->stored, error) &&
           store_load_web_seats(store, web->stored.id, &web->seats, error);
}

bool referee_join(Store *store, WebMatch *web, const Seat *person, const TokenHash *token,
                  Error *error) {
    store_begin(store, WRITING);
    SeatId seat = web->seats.invited;
    bool ok = names_check_distinct(match_name(&web->stored.match, other_seat(seat)),
                                   person->name.text, error);
    if (ok) {
        web->stored.match.seats[seat] = *person;
        web->seats.token_hashes[seat] = *token;
        web->seats.invited = NO_SEAT;
        store_save_seat(store, &web->stored, seat);
        store_save_web_seats(store, web->stored.id, &web->seats);
        uint32_t id = web->stored.id;
        web_match_free(web); /* Its score has the old name. */
        ok = referee_load_web(store, id, NULL, web, error);
    }
    return store_end(store, ok, error);
}

static bool start_rematch(Store *store, WebMatch *web, uint32_t deal, Error *error) {
    MatchSetup setup = match_setup(&web->stored.match);
    setup.deal = deal;
    WebMatch next = {.seats = web->seats};
    bool ok =
        match_start(&next.stored.match, &setup, error) && referee_register_web(store, &next, error);
    if (ok) {
        web->seats.rematch = next.stored.id;
        store_drop_wishes(store, web->stored.id, WISH_REMATCH);
        store_link_rematch(store, web->stored.id, web->seats.rematch);
    }
    web_match_free(&next);
    return ok;
}

static bool end_wish(Store *store, WebMatch *web, bool ok, Error *error) {
    return store_end(store, ok && store_load_web_seats(store, web->stored.id, &web->seats, error),
                     error);
}

static bool check_rematch(const WebMatch *web, Error *error) {
    return (match_is_over(&web->stored.match) ||
            fail(error, ERROR_STALE, "there can be no rematch until the match is over")) &&
           (web->seats.invited == NO_SEAT ||
            fail(error, ERROR_STALE, "there can be no rematch until your friend has come"));
}

bool referee_rematch(Store *store, WebMatch *web, uint32_t deal, Error *error) {
    store_begin(store, WRITING);
    bool ok = refresh(store, web, error) && check_rematch(web, error) &&
              (web->seats.rematch != 0 || start_rematch(store, web, deal, error));
    return end_wish(store, web, ok, error);
}

/* Notes the wish. Returns whether the other seat has it too, or has nobody in it to object. */
static bool is_shared(Store *store, uint32_t id, const WebSeats *seats, SeatId seat, Wish wish) {
    SeatId other = other_seat(seat);
    store_set_wish(store, id, seat, wish, WISH_ASKED);
    if (seats->declined[other] & wish) {
        store_set_wish(store, id, other, wish, WISH_NONE);
    }
    return !seats->token_hashes[other].digits[0] || seats->invited == other ||
           seats->wishes[other] & wish;
}

bool referee_ask_rematch(Store *store, WebMatch *web, SeatId seat, uint32_t deal, Error *error) {
    store_begin(store, WRITING);
    bool ok = refresh(store, web, error) && check_rematch(web, error) &&
              (web->seats.rematch != 0 ||
               !is_shared(store, web->stored.id, &web->seats, seat, WISH_REMATCH) ||
               start_rematch(store, web, deal, error));
    return end_wish(store, web, ok, error);
}

static bool check_moves_undone(const Match *match, SeatId asker, unsigned expected, Error *error) {
    unsigned moves = match_takeback_moves(match, asker);
    return expected == ANY_TAKEBACK || expected == moves ||
           fail(error, ERROR_STALE, "%s's takeback would undo %u move%s, and not %u",
                match_name(match, asker), moves, plural(moves), expected);
}

bool referee_ask_takeback(Store *store, WebMatch *web, SeatId seat, unsigned moves, Error *error) {
    StoredMatch *stored = &web->stored;
    store_begin(store, WRITING);
    bool ok = refresh(store, web, error);
    SeatId asker = web->seats.wishes[other_seat(seat)] & WISH_TAKEBACK ? other_seat(seat) : seat;
    ok = ok && match_check_takeback(&stored->match, asker, error) &&
         check_moves_undone(&stored->match, asker, moves, error) &&
         (!is_shared(store, stored->id, &web->seats, seat, WISH_TAKEBACK) ||
          referee_takeback(store, stored, stored->match.revision, asker, error));
    return end_wish(store, web, ok, error);
}

bool referee_ask_delete(Store *store, uint32_t id, WebSeats *seats, SeatId seat, bool *deleted,
                        Error *error) {
    store_begin(store, WRITING);
    bool ok = store_load_web_seats(store, id, seats, error);
    *deleted = ok && is_shared(store, id, seats, seat, WISH_DELETE);
    ok = ok && (*deleted ? store_delete(store, id, error)
                         : store_load_web_seats(store, id, seats, error));
    return store_end(store, ok, error);
}

bool referee_drop_wish(Store *store, WebMatch *web, SeatId seat, Wish wish, Error *error) {
    uint32_t id = web->stored.id;
    store_begin(store, WRITING);
    bool ok = store_load_web_seats(store, id, &web->seats, error);
    store_set_wish(store, id, seat, wish, WISH_NONE);
    if (ok && web->seats.wishes[other_seat(seat)] & wish) {
        store_set_wish(store, id, other_seat(seat), wish, WISH_DECLINED);
    }
    return end_wish(store, web, ok, error);
}
