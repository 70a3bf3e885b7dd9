/* What the targets for API requests share: a store, and a way to call a handler without a socket.
 */
#pragma once

#include "server/handlers.h"

/* Each run of a target lies between these two, and all that it stored is then rolled back. */
Store *requests_begin(void);
void requests_roll_back(void);

/* Gives a body to a handler, from that seat of match `id`; with `id` 0 it names no match. Returns
 * the id of the match that the handler ended with, or 0 if it refused. */
uint32_t send_body(Handler *handler, uint32_t id, SeatId seat, Span body);
