/* From a request to its handler. */
#pragma once

#include "http/http.h"
#include "server/services.h"

/* An HttpHandler, whose context is the Services. */
void route_request(void *services, const Exchange *exchange);
