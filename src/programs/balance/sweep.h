/* The values of `--sweep KEY=A,B,C`. */
#pragma once

#include "scenario/change.h"

enum { MAX_SWEEP = 12 };

typedef struct {
    char key[96];
    char typed[MAX_SWEEP][24];
    Setting values[MAX_SWEEP];
    unsigned count;
} Sweep;

/* Parses the option, and checks that the rules accept each value. */
bool sweep_read(const char *option, const Rules *rules, Sweep *sweep, Error *error);

/* The rules with the value at `index`. */
bool sweep_rules(const Sweep *sweep, unsigned index, const Rules *rules, Rules *varied,
                 Error *error);
