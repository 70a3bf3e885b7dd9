/* The body of a request to join a match. It fills the invited seat wholly or not at all, and never
 * touches the host's. */
#include "fuzz.h"
#include "requests.h"
#include "support/utf8.h"

#include <string.h>

static WebMatch load(Store *store, uint32_t id) {
    WebMatch web = {0};
    require(referee_load_web(store, id, NULL, &web, &(Error){0}));
    return web;
}

static bool same_token(const WebMatch *one, const WebMatch *other, SeatId seat) {
    return strcmp(one->seats.token_hashes[seat].digits, other->seats.token_hashes[seat].digits) ==
           0;
}

void fuzz(Span input) {
    Store *store = requests_begin();
    Span body = span_of("{\"players\": [\"Ann\", {\"invite\": true}], \"deal\": 3}");
    uint32_t id = send_body(handle_create, 0, NO_SEAT, body);
    WebMatch before = load(store, id);
    bool joined = send_body(handle_join, id, SECOND_SEAT, input) != 0;
    WebMatch after = load(store, id);

    const Match *match = &after.stored.match;
    const char *name = match_name(match, SECOND_SEAT);
    require(strcmp(match_name(match, FIRST_SEAT), "Ann") == 0);
    require(same_token(&before, &after, FIRST_SEAT));
    require(after.seats.lobby.invited == (joined ? NO_SEAT : SECOND_SEAT));
    require(same_token(&before, &after, SECOND_SEAT) == !joined);
    require(match->seats[SECOND_SEAT].kind == SEAT_PERSON);
    require(joined ? utf8_is_safe(name) && !names_match(name, "Ann") : strcmp(name, "Guest") == 0);

    web_match_free(&before);
    web_match_free(&after);
    requests_roll_back();
}
