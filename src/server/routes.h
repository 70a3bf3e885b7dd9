/* From a request to its handler. */
#pragma once

#include "server/server.h"

void routes_open(Server *server);
