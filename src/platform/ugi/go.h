/* The limits in a UGI `go` command. */
#pragma once

#include "game/position.h"
#include "support/error.h"
#include "support/span.h"

/* Zero means no limit. */
typedef struct {
    unsigned depth;
    uint64_t nodes;
    double seconds;
    bool infinite;
} GoLimits;

/* Reads the words after `go`. On failure, `limits` still holds all that could be read. */
bool go_read(const Rules *rules, const Position *position, Span words, GoLimits *limits,
             Error *error);
