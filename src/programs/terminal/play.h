/* Taking turns at the terminal until the match ends or its players leave. */
#pragma once

#include "terminal/session.h"

/* The session needs its store, its match and any bot. */
bool play_session(Session *session, bool resumed, Error *error);
