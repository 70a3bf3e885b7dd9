/* The learned evaluation: one hidden layer, in integers so that every machine agrees on it. */
#pragma once

#include "engine/forward.h"
#include "support/span.h"
#include "support/text.h"

/* A score is for the mover, in 256ths of the log-odds of winning. A finished game scores
 * SCORE_WON plus the winner's margin, or minus that. */
enum { SCORE_ONE = 256, SCORE_SURE = 4000, SCORE_WON = 10000, MAX_MARGIN = 1000 };

/* What 1.0 is in a hidden unit, and in an output weight. */
enum { HIDDEN_ONE = 2048, OUTPUT_ONE = 1024 };

typedef struct {
    Rules rules; /* Its own copy, since weights suit only the rules that they were trained on. */
    InputLayout layout;
    Forward *forward;
    Row outputs[PHASES];
    Row rows[];
} Network;

/* With all weights zero; to free(). Null if memory runs out. */
Network *network_new(const Rules *rules);

/* The weights as a file. */
void network_write(const Network *network, Text *bytes);

/* False, with the weights untouched, if the file is damaged or for other rules or another version.
 */
bool network_read(Network *network, Span bytes);

/* Reads the built-in weights. False unless the network's rules play like the standard ones. */
bool network_read_built_in(Network *network);

/* The built-in network for the standard game; to free(). Null if memory runs out. */
Network *network_standard(void);

int evaluate(const Network *network, const Position *position);

/* The mover's chance of winning, from 0 to 1. */
float chance_of(float log_odds);
