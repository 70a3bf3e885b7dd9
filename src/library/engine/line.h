/* A series of moves, made by each player in turn. */
#pragma once

#include <stdint.h>

enum { MAX_LINE_LENGTH = 24 };

typedef struct {
    uint8_t moves[MAX_LINE_LENGTH];
    unsigned length;
} Line;
