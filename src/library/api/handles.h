/* What is behind the opaque handles of the public headers. */
#pragma once

#include "match/record.h"

#include <stdatomic.h>
#include <underboss/game.h>

/* They never change, so games share them, and a clone is cheap. */
struct ub_rules {
    atomic_uint owners;
    Rules values;
};

struct ub_game {
    ub_rules *shared;
    MoveSet legal;
    Position position;
    Record record; /* Its ending is filled in only by game_record. */
    Error error;
    Position earlier[MAX_PLIES]; /* Before each of the record's moves. */
};

/* With one owner, and values still to be filled in. Null if memory runs out. */
ub_rules *rules_allocate(void);

/* Adds an owner, who ends with ub_rules_free. */
ub_rules *rules_share(const ub_rules *rules);

static inline Record game_record(const ub_game *game) {
    Record record = game->record;
    record_note_ending(&record, &game->position);
    return record;
}

static inline ub_status status_of_refusal(const Error *error) {
    return error->kind == ERROR_SYSTEM ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
}
