/* A Table is a game as people see it: core mobs and players with names, kept in step with a
 * Position. The rules use only the position, and a table can always be rebuilt by replaying the
 * moves. */
#pragma once

#include "game/position.h"
#include "support/text.h"
#include "words/cast.h"

#include <underboss/mob.h>
#include <underboss/player.h>

typedef struct {
    const Rules *rules; /* Borrowed. */
    Position position;
    ub_mob mobs[MAX_MOBS];
    ub_player players[PLAYERS];
    Cast cast;
} Table;

/* Builds a table for any position. `deal` seeds the random names, and `names` are those of players
 * a and b. Release the table with table_free, even after a failure. */
ub_status table_open(Table *table, const Rules *rules, const Position *position, uint32_t deal,
                     const char *const names[PLAYERS]);

/* Plays a legal move. After a failure, only table_free may be called. */
ub_status table_play(Table *table, Move move);

void table_free(Table *table);
