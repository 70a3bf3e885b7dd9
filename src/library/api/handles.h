/* What is behind the opaque handles of the public headers. */
#pragma once

#include "match/record.h"

#include <stdatomic.h>
#include <underboss/game.h>

/* Rules never change once made, so games share them by reference counting, and cloning a game is
 * cheap. */
struct ub_rules {
    atomic_uint owners;
    Rules values;
};

struct ub_game {
    ub_rules *shared;
    MoveSet legal;
    Position position;
    Record record; /* Its winner and ending are not kept up to date: use game_record. */
    Error error;
    Position earlier[MAX_PLIES]; /* The position before each move, for undo. */
};

/* Allocates rules with one reference and uninitialised values. Null if memory runs out. */
ub_rules *rules_allocate(void);

/* Adds a reference, which ub_rules_free releases. */
ub_rules *rules_share(const ub_rules *rules);

static inline Record game_record(const ub_game *game) {
    Record record = game->record;
    record_note_ending(&record, &game->position);
    return record;
}

static inline ub_status status_of_refusal(const Error *error) {
    return error->kind == ERROR_SYSTEM ? UB_NO_MEMORY : UB_BAD_ARGUMENT;
}
