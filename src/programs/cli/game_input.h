/* A game that the command line gives: a start, and moves from there. */
#pragma once

#include "cli/args.h"
#include "match/record.h"

/* The start that --from or --deal names; deal 0 without either. */
bool read_start(const Args *args, const Rules *rules, Record *record, Error *error);

/* Like read_start, and then plays the moves in the positional arguments. */
bool read_game(const Args *args, const Rules *rules, Record *record, Error *error);
