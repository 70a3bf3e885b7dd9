/* Reads a headline back, and checks each clause against the rules. */
#pragma once

#include "coach/explanation.h"

/* Fails the test unless the headline is short enough, advises the first move of the explanation's
 * last line, and has only known clauses that hold. A mistake has two lines, and `cost` is its own.
 */
void assert_headline_is_true(const Table *table, const Explanation *explanation, float cost);

unsigned count_words(const char *words);

/* How many different clauses have been checked so far. */
unsigned clauses_checked(void);
