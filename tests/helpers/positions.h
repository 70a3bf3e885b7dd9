/* Positions, moves and tables for tests, written in notation. */
#pragma once

#include "game/notation.h"
#include "words/table.h"

/* The fields of a position. Those left out are as in deal 0, with rivals of power 5 and gangs of
 * 7, 8 and 11:
 * SSA/SSA/SUA/SCC/CCCS 46000/56000/39000/45000/44000 3a/3b/9c/9d/7e/7-/4-/6-/6-/6-
 * 6,100,3,-/6,200,3,- 0 - */
typedef struct {
    const char *crews;
    const char *wealth;
    const char *cities;
    const char *players;
    const char *ply;
    const char *heat;
} Fields;

const Rules *standard_rules(void);

/* The result lasts until the next call. */
const char *line_of(Fields fields);
#define LINE(...) line_of((Fields){__VA_ARGS__})

Position position_under(const Rules *rules, const char *line);
#define POSITION(...) position_under(standard_rules(), LINE(__VA_ARGS__))

Move move_of(const char *name);

/* Plays moves, given with spaces between, each of which must be legal. */
Position played_under(const Rules *rules, Position position, const char *moves);
Position played(Position position, const char *moves);

bool is_legal(Position position, const char *move);

/* Ann against Bob, with the cast of deal 0. */
Table table_of(Position position);
