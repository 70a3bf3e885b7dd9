/* The listening socket. It is our own, since libevent's has a backlog of only 128. */
#pragma once

#include "server/server.h"

/* Listens where the options say, and fills in the server's URL. */
bool listener_open(Server *server, Error *error);
