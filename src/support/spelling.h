/* Finds the word that a person most likely meant, for "did you mean" messages. Set `typed`, call
 * spelling_offer with each known word, and then read `nearest`. */
#pragma once

#include "support/span.h"

/* The distance of a word with one letter wrong, missing, added or swapped. */
enum { SPELLING_ONE_TYPO = 2 };

typedef struct {
    Span typed;
    const char *nearest; /* Null until a candidate is offered. */
    size_t distance;
} Spelling;

/* Whether `nearest` is close enough to suggest: the typed word abbreviates it, or has at most about
 * one typo in every four letters. */
bool spelling_is_near(const Spelling *spelling);

/* Makes `candidate` the nearest if it is closer than every earlier one. The string is not
 * copied. */
void spelling_offer(Spelling *spelling, const char *candidate);
