/* A game as people see it: core mobs and players with names, kept in step with a position.
 * It is only a view. The position decides, and a table can always be rebuilt from the moves. */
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

/* Gives names to any position; `deal` chooses them. `names` are those of players a and b.
 * Release the table with table_free, even after a failure. */
ub_status table_open(Table *table, const Rules *rules, const Position *position, uint32_t deal,
                     const char *const names[PLAYERS]);

/* Plays a legal move. After a failure the table is fit only for table_free. */
ub_status table_play(Table *table, Move move);

void table_free(Table *table);
