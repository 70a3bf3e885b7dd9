/* Finds the handler for each request, and runs it. */
#pragma once

#include "http/http.h"
#include "server/state.h"

/* An HttpHandler, whose context is the ServerState. */
void route_request(void *state, const Exchange *exchange);
