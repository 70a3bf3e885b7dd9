/* Saving and loading a network's weights. */
#pragma once

#include "engine/network.h"
#include "support/span.h"
#include "support/text.h"

void network_write(const Network *network, Text *bytes);

/* Loads a file's contents. Returns false and changes nothing if the file is damaged, newer, or for
 * other rules. */
bool network_read(Network *network, Span bytes);

/* Reads the built-in weights. False unless the network's rules play like the standard ones. */
bool network_read_built_in(Network *network);

/* Allocates the built-in network for the standard game. Release it with network_free. Null if
 * memory runs out. */
Network *network_standard(void);
