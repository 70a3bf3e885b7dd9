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
    bool with_details;
} Reviewer;

/* `game` counts from 0. */
bool print_review(const Reviewer *reviewer, const StoredMatch *stored, size_t game, Error *error);

/* The same for a game that is not in the store, such as a tournament's. See chances_in for
 * `levels`. */
bool print_record_review(const Reviewer *reviewer, const Record *record, uint32_t id, size_t game,
                         const Level levels[PLAYERS], Error *error);
