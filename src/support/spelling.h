/* Finds the word that a person most likely meant. */
#pragma once

#include "support/span.h"

/* The distance of a word with one letter wrong, missing, added or swapped. */
enum { SPELLING_ONE_SLIP = 2 };

typedef struct {
    Span typed;
    const char *nearest; /* Null until a candidate is offered. */
    size_t distance;
} Spelling;

/* Whether the nearest is that word cut short, or with a slip for every four letters or so. */
bool spelling_is_near(const Spelling *spelling);

/* Keeps `candidate`, which is borrowed, if it is nearer than all before it. */
void spelling_offer(Spelling *spelling, const char *candidate);
