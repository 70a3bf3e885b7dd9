/* The body of an API request, given to each handler that starts a match or plays in one. */
#include "fuzz.h"
#include "requests.h"
#include "support/list.h"

void fuzz(Span input) {
    static Handler *const handlers[] = {handle_move, handle_takeback, handle_qr, handle_resign,
                                        handle_rematch};
    requests_begin();
    uint32_t id = send_body(handle_create, 0, NO_SEAT, input);
    if (id == 0) {
        Span body = span_of("{\"players\": [\"Ann\", \"Bob\"], \"deal\": 3}");
        id = send_body(handle_create, 0, NO_SEAT, body);
    }
    require(id != 0);
    for (size_t i = 0; i < COUNT_OF(handlers); i++) {
        send_body(handlers[i], id, FIRST_SEAT, input);
    }
    requests_roll_back();
}
