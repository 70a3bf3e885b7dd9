/* Reads the coach's sentences back, and checks each against the rules. */
#pragma once

#include "coach/reason.h"

enum { CLAIM_KINDS = 13 };

/* How many claims of each kind have been checked. */
extern unsigned claims_checked[CLAIM_KINDS];

/* Fails the test unless the lines are legal, and every sentence is a known claim that holds. */
void assert_reason_is_true(const Table *table, const Comparison *lines, int reader,
                           const char *reason);
