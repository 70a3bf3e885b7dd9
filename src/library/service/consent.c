#include "service/consent.h"

static void forget(Lobby *lobby, SeatId seat, unsigned requests) {
    lobby->asked[seat] &= ~requests;
    lobby->declined[seat] &= ~requests;
}

void consent_clear(Lobby *lobby, unsigned requests) {
    forget(lobby, FIRST_SEAT, requests);
    forget(lobby, SECOND_SEAT, requests);
}

bool ask_and_is_granted(Lobby *lobby, ServiceOptions options, SeatId seat, RequestKind request) {
    SeatId other = other_seat(seat);
    bool is_granted =
        options.skip_consent || !lobby->has_person[other] || lobby->asked[other] & request;
    consent_clear(lobby, request);
    if (!is_granted) {
        lobby->asked[seat] |= request;
    }
    return is_granted;
}

void consent_cancel(Lobby *lobby, SeatId seat, RequestKind request) {
    SeatId other = other_seat(seat);
    forget(lobby, seat, request);
    if (lobby->asked[other] & request) {
        forget(lobby, other, request);
        lobby->declined[other] |= request;
    }
}

SeatId takeback_asker(const Lobby *lobby, ServiceOptions options, SeatId seat) {
    bool is_agreeing = !options.skip_consent && lobby->asked[other_seat(seat)] & REQUEST_TAKEBACK;
    return is_agreeing ? other_seat(seat) : seat;
}
