/* A network's weights as a file. */
#pragma once

#include "engine/network.h"
#include "support/span.h"
#include "support/text.h"

void network_write(const Network *network, Text *bytes);

/* False, with the weights untouched, if the file is damaged, newer, or for other rules. */
bool network_read(Network *network, Span bytes);

/* Reads the built-in weights. False unless the network's rules play like the standard ones. */
bool network_read_built_in(Network *network);

/* The built-in network for the standard game; for network_free. Null if memory runs out. */
Network *network_standard(void);
