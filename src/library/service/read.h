/* Reading what the page sends, for both of its back ends: the server and WebAssembly. */
#pragma once

#include "service/command.h"
#include "json/fields.h"

enum { MAX_WEB_BEST_OF = 99 };

/* Reads `players`, `best_of`, `deal`, `from` and `clock`. The caller has set the setup's rules, and
 * the deal to use if none is given. `invited` is the seat that is kept for a friend, or NO_SEAT. */
bool setup_read(const Field *body, MatchSetup *setup, SeatId *invited, Error *error);

/* Reads the values that a command of that kind needs. The caller has set its kind and its seat. The
 * command borrows text from the body. */
bool command_read(const Field *body, const Match *match, MatchCommand *command, Error *error);
