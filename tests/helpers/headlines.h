/* Reads a headline back, and checks each clause against the rules. */
#pragma once

#include "coach/trial.h"

/* Each fails the test unless the headline is short enough, is about the moves of its own lines, and
 * has only known clauses that hold. `table` is as it stands before the move. */
void assert_hint_is_true(const Table *table, const Explanation *hint);
void assert_mistake_is_true(const Table *table, const Explanation *mistake, float cost);
void assert_trial_is_true(const Table *table, const Trial *trial, const KeyMoves *best);
void assert_solution_is_true(const Table *table, const Explanation *solution);

unsigned count_words(const char *words);

/* How many different clauses have been checked so far. */
unsigned clauses_checked(void);
