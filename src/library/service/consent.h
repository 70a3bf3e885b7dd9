/* Requests that need both people's consent: a takeback, a rematch, or deleting the match. */
#pragma once

#include "service/command.h"

/* Records a seat's request. Returns true if it is granted: the other seat has asked for the same,
 * or there is nobody in that seat to ask. */
bool ask_and_is_granted(Lobby *lobby, ServiceOptions options, SeatId seat, RequestKind request);

/* Withdraws the seat's own request, and declines the other seat's. A declined request is remembered
 * until its asker withdraws it, somebody asks again, or play goes on. */
void consent_cancel(Lobby *lobby, SeatId seat, RequestKind request);

/* Forgets both seats' requests of these kinds, whether they are open or declined. */
void consent_clear(Lobby *lobby, unsigned requests);

/* Whose last move a takeback by `seat` would undo: that of whoever asked first. */
SeatId takeback_asker(const Lobby *lobby, ServiceOptions options, SeatId seat);
