/* The review of a stored game, for the terminal. */
#pragma once

#include "computer/computer.h"
#include "store/matches.h"
#include "terminal/prompt.h"

typedef struct {
    Store *store;
    Computer *computer;
    bool as_json;
    Prompt *prompt; /* If it is not null, the reader can then study the mistakes on the board. */
} Reviewer;

/* `game` counts from 0. */
bool print_review(const Reviewer *reviewer, const StoredMatch *stored, size_t game, Error *error);
