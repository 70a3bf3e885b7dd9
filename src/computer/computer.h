/* A computer player for a front end: the network for the rules in force, and room to search.
 * It belongs to one thread. A zeroed one is ready for computer_prepare. */
#pragma once

#include "engine/levels.h"
#include "support/error.h"

typedef struct {
    Network *network;
    Search *search;
} Computer;

/* Quick if it is already prepared for these rules. */
bool computer_prepare(Computer *computer, const Rules *rules, Error *error);

/* Prepares, and chooses a move in a game that is not over. */
bool computer_move(Computer *computer, const Rules *rules, const Position *position, unsigned level,
                   Move *move, Error *error);

void computer_free(Computer *computer);
