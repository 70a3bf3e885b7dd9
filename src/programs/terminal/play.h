/* Taking turns at the terminal until the match ends or its players leave. */
#pragma once

#include "terminal/session.h"

/* The caller has set the session's store, its match and any bot. */
bool play_session(Session *session, bool resumed, Error *error);
